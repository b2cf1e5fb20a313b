import { useQuery } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { CodeSign } from "@/components/classes/code-sign";
import { Name } from "@/components/i18n/tags";
import { LinkSwitch } from "@/components/invitations/link-switch";
import { SeatClaims } from "@/components/invitations/seat-claims";
import { Panel } from "@/components/ui/panel";
import { Skeleton } from "@/components/ui/skeleton";
import { useFollowing } from "@/components/ui/use-following";
import { answerClaimAction, readCodeAction, setLinkAction } from "./actions";
import { useLobby } from "./lobby-context";
import { StartButton } from "./start-button";

// Only the browser knows the address that others can open.
const SharePanel = dynamic(() => import("@/components/ui/share-panel").then((module) => module.SharePanel), {
  ssr: false,
  loading: () => <Skeleton className="h-90 md:h-130" />,
});

/** The code that stands for the invite link. A new link has a new one. */
function useGameCode(gameId: string, linkToken: string | null): string | null {
  const { data } = useQuery({
    queryKey: ["code", linkToken],
    queryFn: async () => {
      const code = await readCodeAction({ gameId });
      if (!code.ok) throw new Error(code.error.code);
      return code.value;
    },
    enabled: linkToken !== null,
    staleTime: Number.POSITIVE_INFINITY,
    retry: 5,
  });
  return data ?? null;
}

/** Beside the full-screen QR code, so that a class sees each name arrive. */
function ProjectedRoster(): ReactElement {
  const t = useTranslations("lobby");
  const { game, isHost, show } = useLobby();
  return (
    <div className="space-y-5">
      <h3 className="text-3xl lg:text-5xl">
        {game.seats.length === 0 ? t("scan") : t("present", { count: game.seats.length })}
      </h3>
      <ul className="flex flex-wrap gap-2">
        {game.seats.map(({ id, name, token }) => (
          <li
            key={id}
            className="flex min-w-0 items-center gap-1.5 rounded-full bg-paper py-1 pe-4 ps-1.5 font-display font-semibold motion-safe:animate-pop-in xl:text-2xl"
          >
            <TokenIcon token={token} name={name} className="size-7 xl:size-9" />
            <Name className="min-w-0">{name}</Name>
          </li>
        ))}
      </ul>
      {isHost && <SeatClaims game={game} answer={(input) => show(answerClaimAction(input))} />}
      {isHost && <StartButton />}
    </div>
  );
}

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
    <Panel title={title} className={`space-y-3 bg-square-4! ${className}`}>
      {token && <SharePanel codeFirst leads={!game.rematchOf} path={`/join/${token}`} {...{ title, projected }} />}
      {token && <div className="min-h-18">{code && <CodeSign code={code} className="text-sm" />}</div>}
      <LinkSwitch
        kind="invite"
        token={token}
        set={isHost ? (on) => setLinkAction({ gameId: game.id, kind: "invite", on }) : undefined}
        onChange={setToken}
      />
    </Panel>
  );
}
