"use client";

import { Eye, Link2 } from "lucide-react";
import { type ReactElement, type ReactNode, useOptimistic, useState } from "react";
import type { ButtonLook } from "@/components/ui/button-style";
import { Notice } from "@/components/ui/notice";
import { ShareButton } from "@/components/ui/share-button";
import { Skeleton } from "@/components/ui/skeleton";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import type { Result } from "@/lib/contracts/result";

const kinds = {
  invite: { Icon: Link2, page: "join", label: "Invite by link", title: "Come and play", allows: "join" },
  watch: { Icon: Eye, page: "watch", label: "Link for watchers", title: "Watch the game", allows: "watch" },
};

type Kind = keyof typeof kinds;
type Links = Promise<Result<Record<Kind, string | null>>>;

type Props = ButtonLook & {
  gameId: string;
  kind: Kind;
  isHost: boolean;
  read: (input: { gameId: string }) => Links;
  set: (input: { gameId: string; kind: Kind; on: boolean }) => Links;
  projected?: ReactNode;
};

/** Shares a game's link, and lets the host revoke it. It is read on opening, so a revoked one is never shown. */
export function GameLinkButton({ gameId, kind, isHost, read, set, ...share }: Props): ReactElement {
  const { Icon, page, label, title, allows } = kinds[kind];
  const { run, error } = useAction();
  const [token, setToken] = useState<string | null>();
  const [on, showOn] = useOptimistic(Boolean(token));
  const show = (links: Record<Kind, string | null>): void => setToken(links[kind]);

  function load(): void {
    setToken(undefined);
    run(() => read({ gameId }), show);
  }

  function turn(wanted: boolean): void {
    run(() => {
      showOn(wanted);
      return set({ gameId, kind, on: wanted });
    }, show);
  }

  return (
    <ShareButton
      path={token ? `/${page}/${token}` : null}
      icon={<Icon />}
      onOpen={load}
      {...{ label, title }}
      {...share}
    >
      {token === undefined && !error && <Skeleton className="h-80" />}
      {token !== undefined && isHost && (
        <Switch
          label={`Anyone with the link can ${allows}`}
          hint={on ? "Turn it off and this link stops working for good." : "Turn it on to make a new link."}
          checked={on}
          onChange={(event) => turn(event.target.checked)}
        />
      )}
      {token !== undefined && !isHost && (
        <p className="text-muted">
          {token ? `Anyone with the link can ${allows}.` : "This link is off. Ask the host to turn it on."}
        </p>
      )}
      <Notice tone="error">{error}</Notice>
    </ShareButton>
  );
}
