import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Names } from "@/components/game/names";
import { Name, tags } from "@/components/i18n/tags";
import { takeUpdate } from "@/lib/client/updates";
import type { Game } from "@/lib/contracts/game";
import { JoinOrDecline } from "./join-or-decline";
import { useLobby } from "./lobby-context";
import { StartButton, useMayStart } from "./start-button";

/** Says where things stand. */
export function LobbyHeading(): ReactElement {
  const t = useTranslations("lobby");
  const { game, isHost, isInvited } = useLobby();
  const host = { name: game.host?.name ?? "", ...tags };

  function title(): ReactNode {
    if (game.rematchOf) return t("titles.rematch");
    if (isHost) return t("titles.host");
    return isInvited ? t.rich("titles.invited", host) : t("titles.joined");
  }

  function news(): ReactNode {
    if (game.startedAt) return t("news.started");
    if (isInvited) return t("news.invited");
    const who = (): ReactElement => <Names of={game.invited} />;
    if (game.invited.length > 0) return t.rich(game.rematchOf ? "news.rematchWaits" : "news.waiting", { who });
    if (!isHost) return t.rich("news.hostStarts", host);
    return game.seats.length > 1 ? t("news.ready") : t("news.alone");
  }

  return (
    <div className="min-w-0">
      {game.name && <p className="font-display font-semibold text-accent-ink text-lg">{title()}</p>}
      <h1 className="text-3xl sm:text-4xl">{game.name ? <Name>{game.name}</Name> : title()}</h1>
      <p role="status" className="mt-1 text-lg text-muted">
        {game.declined.length > 0 && (
          <>{t.rich("news.declined", { count: game.declined.length, who: () => <Names of={game.declined} /> })} </>
        )}
        {news()}
      </p>
      {/* On a phone the way in pushes the list of players down, so arrivals show here too. */}
      <div className="mt-2 flex flex-wrap gap-1 md:hidden">
        {isHost &&
          !game.rematchOf &&
          game.seats.map(({ id, token, name }) => (
            <TokenIcon key={id} token={token} name={name} className="size-10 motion-safe:animate-pop-in" />
          ))}
      </div>
    </div>
  );
}

/** The one thing to do now, if there is one. On a phone it stays under the thumb. */
export function NextStep(): ReactElement | null {
  const router = useRouter();
  const client = useQueryClient();
  const { game, isInvited } = useLobby();
  const mayStart = useMayStart();
  if (!isInvited && !mayStart) return null;

  function joined(after: Game): void {
    takeUpdate(client, { game: after, moves: [] });
    // The invite link is only for those who have joined.
    if (!after.startedAt) router.refresh();
  }

  return (
    <div
      data-dock
      className="bottom-0 z-30 bg-paper max-md:order-last max-md:-mx-3 max-md:px-3 max-md:py-3 md:max-w-sm md:justify-self-end max-md:[@media(min-height:480px)]:sticky"
    >
      {isInvited ? (
        <JoinOrDecline game={game} onJoined={joined} onDeclined={() => router.replace("/")} />
      ) : (
        <StartButton />
      )}
    </div>
  );
}
