import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CodeSign } from "@/components/classes/code-sign";
import { LinkSwitch } from "@/components/invitations/link-switch";
import { Card } from "@/components/ui/card";
import { Skeleton } from "@/components/ui/skeleton";
import { useFollowing } from "@/components/ui/use-following";
import { setLinkAction } from "./actions";
import { useLobby } from "./lobby-context";
import { ProjectedRoster } from "./projected-roster";
import { useGameCode } from "./use-game-code";

// Only the browser knows the address that others can open.
const SharePanel = dynamic(() => import("@/components/ui/share-panel").then((module) => module.SharePanel), {
  ssr: false,
  loading: () => <Skeleton className="h-72 md:h-112" />,
});

/** The invite link and its QR code, on the page itself. */
export function WayIn({ linkToken, className }: { linkToken: string | null; className: string }): ReactElement {
  const t = useTranslations("invitations.links");
  const { game, isHost } = useLobby();
  const [token, setToken] = useFollowing(linkToken);
  const code = useGameCode(game.id, token);
  const projected = (
    <>
      {code && <CodeSign code={code} className="mb-[3vh] text-[max(1rem,2.2vw)]" />}
      <ProjectedRoster />
    </>
  );
  const title = t("kinds.invite.title");
  return (
    <Card title={title} className={`space-y-3 bg-square-4! ${className}`}>
      {token && <div className="min-h-18">{code && <CodeSign code={code} className="text-sm" />}</div>}
      {token && <SharePanel codeFirst path={`/join/${token}`} title={title} projected={projected} />}
      <LinkSwitch
        kind="invite"
        token={token}
        set={isHost ? (on) => setLinkAction({ gameId: game.id, kind: "invite", on }) : undefined}
        onChange={setToken}
      />
    </Card>
  );
}
