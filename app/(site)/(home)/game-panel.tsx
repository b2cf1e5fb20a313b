import { useQueryClient } from "@tanstack/react-query";
import { ChevronRight, Clapperboard, Crown, Dices, Play, RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { memo, type ReactElement, type ReactNode } from "react";
import { rematch } from "@/app/(board)/games/[id]/actions";
import { joinGameAction } from "@/app/(site)/games/[id]/lobby/actions";
import { JoinOrDecline } from "@/app/(site)/games/[id]/lobby/join-or-decline";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Names } from "@/components/game/names";
import { Name, tags } from "@/components/i18n/tags";
import { useRematch } from "@/components/invitations/use-rematch";
import { Button, ButtonLink } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { FieldError } from "@/components/ui/field-frame";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { panelStyle } from "@/components/ui/panel";
import { gamesKey } from "@/lib/client/games-query";
import { refresh } from "@/lib/client/refresh";
import type { Game, ListedGame } from "@/lib/contracts/game";
import { resultFor } from "@/lib/games/outcome";
import { endedUnseen, GameNews } from "./game-news";
import { RaceTrack } from "./race-track";

const MOST_TOKENS = 6;

const tints = {
  "your-turn": "border-accent! bg-accent-soft! [--lip:var(--color-accent-deep)]",
  invited: "bg-note-soft!",
  waiting: "",
  unseen: "bg-square-5!",
  over: "",
};

function InvitationAnswer({ game }: { game: Game }): ReactElement {
  const router = useRouter();
  const client = useQueryClient();
  return (
    <JoinOrDecline
      game={game}
      onJoined={({ id, startedAt }) => router.push(startedAt ? `/games/${id}` : `/games/${id}/lobby`)}
      onDeclined={() => refresh(client, gamesKey)}
    />
  );
}

/** A rematch that exists has a card of its own, so only a new one is offered here. */
function AfterGame({ game, viewerId }: { game: Game; viewerId: string }): ReactElement {
  const t = useTranslations("home.card");
  const { step, play, pending, error } = useRematch(game, viewerId, { rematch, joinRematch: joinGameAction });
  return (
    <div className="flex flex-wrap items-center gap-x-1 gap-y-1.5 pt-1 *:relative *:z-2 [&>p]:w-full">
      {step === "offer" && (
        <Button size="small" pending={pending} onClick={play}>
          <RotateCcw /> {t("rematch")}
        </Button>
      )}
      <ButtonLink href={`/games/${game.id}/replay`} size="small" variant="quiet">
        <Clapperboard /> {t("replay")}
      </ButtonLink>
      <FieldError>{error}</FieldError>
    </div>
  );
}

type Props = { game: ListedGame; viewerId: string };

function Company({ game, viewerId }: Props): ReactNode {
  const t = useTranslations("home.card");
  const { shelf, host, rematchOf, seats, invited, status } = game;
  if (shelf === "invited" && rematchOf)
    return t.rich("rematchWith", {
      who: () => <Names of={[...seats, ...invited].filter(({ userId }) => userId !== viewerId)} />,
    });
  if (shelf === "invited" && host) return t.rich("invitedBy", { name: host.name, ...tags });
  const me = seats.find(({ userId, kind }) => userId === viewerId && kind !== "local");
  const others = [...seats, ...invited].filter((player) => player !== me);
  if (others.length === 0) return status === "lobby" ? t("newGame") : t("solo");
  return t.rich("with", { who: () => <Names of={others} /> });
}

/** The board, with a crown for the winner once the viewer has seen the end. */
function Picture({ game, sketchId }: { game: ListedGame; sketchId: string }): ReactElement {
  const unseen = endedUnseen(game);
  const winner = unseen ? undefined : game.seats.find(({ seat }) => resultFor(game.outcome, seat) === "won");
  return (
    <div className="pointer-events-none relative shrink-0">
      <BoardThumbnail
        board={game.board}
        tokens={game.shelf === "over" ? [] : game.seats}
        sketchId={sketchId}
        className={`-rotate-2 ${game.shelf === "your-turn" ? "@2xl:size-48 @sm:size-32 size-24" : "@sm:size-24 size-20"} ${game.shelf === "over" ? "opacity-55" : "drop-shadow-md"}`}
      />
      <div className="absolute inset-0 flex flex-col items-center justify-center drop-shadow-md">
        {unseen && <Play className="size-12 rounded-full bg-accent fill-current p-3 text-on-accent" />}
        {winner && (
          <>
            <Crown className="-mb-1.5 size-7 -rotate-6 fill-token-yellow text-token-yellow-deep" />
            <TokenIcon token={winner.token} name={winner.name} className="size-12" />
          </>
        )}
      </div>
    </div>
  );
}

export const GamePanel = memo(function GamePanel({
  game,
  viewerId,
  sketchId,
}: Props & { sketchId: string }): ReactElement {
  const t = useTranslations("home.card");
  const { id, name, shelf, status, startedAt, seats, toMove } = game;
  const unseen = endedUnseen(game);
  const myTurn = shelf === "your-turn";
  const toRoll = seats.some(({ seat, userId }) => userId === viewerId && toMove.includes(seat));
  const company = <Company game={game} viewerId={viewerId} />;
  return (
    <li
      className={`${panelStyle} pressable @container relative flex min-w-0 flex-col justify-center p-3 sm:p-4 ${tints[unseen ? "unseen" : shelf]}`}
    >
      <div className="flex flex-wrap items-center @2xl:gap-8 @sm:gap-4 gap-3">
        <Picture game={game} sketchId={sketchId} />
        <div className="min-w-0 flex-1 space-y-1">
          <h3 className={`leading-tight ${myTurn ? "@2xl:text-3xl text-xl" : "@sm:text-xl text-lg"}`}>
            <Link
              href={`/games/${id}${startedAt ? "" : "/lobby"}`}
              className="rounded-sm after:absolute after:inset-0 after:z-1"
            >
              {name ? <Name>{name}</Name> : company}
              <LinkProgress />
            </Link>
          </h3>
          {name && <p className="text-muted text-sm leading-snug">{company}</p>}
          <p className={`leading-snug ${myTurn ? "font-bold @2xl:text-xl text-accent-ink" : "text-muted"}`}>
            <GameNews game={game} viewerId={viewerId} />
          </p>
          {status === "playing" && <RaceTrack seats={seats} size={game.board.size} viewerId={viewerId} />}
          {status === "lobby" && (
            <div className="flex -space-x-1">
              {seats.slice(0, MOST_TOKENS).map((seat) => (
                <TokenIcon key={seat.id} token={seat.token} name={seat.name} />
              ))}
            </div>
          )}
          {shelf === "over" && startedAt && !unseen && <AfterGame game={game} viewerId={viewerId} />}
        </div>
        {myTurn && (
          <span
            aria-hidden="true"
            className={buttonStyle({ variant: "accent", size: "large", className: "@max-2xl:hidden shrink-0" })}
          >
            {toRoll && <Dices />} {toRoll ? t("play") : t("open")}
          </span>
        )}
        {myTurn && (
          <ChevronRight className="@2xl:hidden @max-2xs:hidden size-9 rounded-full bg-accent p-1.5 text-on-accent rtl:-scale-x-100" />
        )}
        {shelf === "invited" && (
          <div className="@max-2xl:w-full">
            <InvitationAnswer game={game} />
          </div>
        )}
      </div>
    </li>
  );
});
