import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { Notice } from "@/components/ui/notice";
import { ShareButton } from "@/components/ui/share-button";
import { Skeleton } from "@/components/ui/skeleton";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import type { Links } from "../game-actions";
import { useMember, useTable } from "../table";

const kinds = [
  {
    kind: "invite",
    path: "/join",
    title: "Invite link",
    use: "Lets a guest who got signed out ask for their seat back.",
  },
  {
    kind: "watch",
    path: "/watch",
    title: "Watch link",
    use: "Shows the game live to anyone, such as on a big screen.",
  },
] as const;

/** Any member can pass a link on. Only the host can turn one on or off. */
export function GameLinks(): ReactElement {
  const { game, isHost } = useTable();
  const { actions } = useMember();
  const { run, error } = useAction();
  const [links, setLinks] = useState<Links>();
  const load = useEffectEvent((): void => run(() => actions.links({ gameId: game.id }), setLinks));
  useEffect(() => load(), []);

  if (!links) return error ? <Notice tone="error">{error}</Notice> : <Skeleton className="h-56" />;
  return (
    <div className="space-y-5">
      <Notice tone="error">{error}</Notice>
      {kinds.map(({ kind, path, title, use }) => (
        <div key={kind} className="space-y-2">
          <Switch
            label={title}
            hint={isHost ? use : `${use} The host turns it on and off.`}
            checked={links[kind] !== null}
            disabled={!isHost}
            onChange={({ target: { checked } }) =>
              run(() => actions.switchLink({ gameId: game.id, kind, on: checked }), setLinks)
            }
          />
          {links[kind] && (
            <ShareButton path={`${path}/${links[kind]}`} title={title} label={`Share the ${kind} link`} size="small" />
          )}
        </div>
      ))}
    </div>
  );
}
