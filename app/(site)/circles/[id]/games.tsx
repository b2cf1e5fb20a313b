import { Dices, Eye, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RaceTrack } from "@/app/(site)/(home)/race-track";
import { TokenRow } from "@/components/circles/token-row";
import { Names } from "@/components/game/names";
import { Winners } from "@/components/game/winners";
import { buttonStyle } from "@/components/ui/button-style";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { LocalTime } from "@/components/ui/local-time";
import { Panel, panelStyle } from "@/components/ui/panel";
import type { CircleGame } from "@/lib/contracts/circles";
import { resultFor } from "@/lib/games/outcome";
import { useCirclePage } from "./circle-context";
import { useEarlier } from "./use-earlier";

function RunningGame({ game }: { game: CircleGame }): ReactElement {
  const t = useTranslations("circles.games");
  const title = useTranslations("circles.season");
  const shelves = useTranslations("home.shelves");
  const news = useTranslations("home.news");
  const { viewerId } = useCirclePage();
  const { id, season, seats, size, toMove, paused } = game;
  const movers = seats.filter(({ seat }) => toMove.includes(seat));
  const myTurn = movers.some(({ userId }) => userId === viewerId);
  const seated = seats.some(({ userId }) => userId === viewerId);
  const waiting = paused ? news(`paused.${paused.by}`) : news.rich("rolling", { who: () => <Names of={movers} /> });
  return (
    <li className="min-w-0">
      <Link
        href={`/games/${id}`}
        className={`${panelStyle} pressable flex h-full items-center gap-4 p-4 ${myTurn ? "border-accent! bg-accent-soft! [--lip:var(--color-accent-deep)]" : ""}`}
      >
        <div className="min-w-0 grow">
          <p className="font-display font-semibold text-xl leading-tight">{myTurn ? shelves("your-turn") : waiting}</p>
          <p className="text-muted text-sm">
            {season !== null && `${title("numbered", { number: season })} · `}
            {t.rich("begun", { when: () => <LocalTime at={game.createdAt} format="relative" /> })}
          </p>
          <RaceTrack seats={seats} size={size} viewerId={viewerId} />
        </div>
        <span className={buttonStyle({ variant: myTurn ? "accent" : "plain", className: "shrink-0 max-sm:px-3" })}>
          {seated ? <Dices /> : <Eye />} <span className="max-sm:sr-only">{seated ? t("open") : t("watch")}</span>
        </span>
        <LinkProgress />
      </Link>
    </li>
  );
}

export function RunningGames(): ReactElement | null {
  const t = useTranslations("circles.games");
  const { running } = useCirclePage().circle;
  if (running.length === 0) return null;
  return (
    <ul aria-label={t("running")} className={`grid gap-4 ${running.length > 1 ? "md:grid-cols-2" : ""}`}>
      {running.map((game) => (
        <RunningGame key={game.id} game={game} />
      ))}
    </ul>
  );
}

function PastGame({ game: { id, season, outcome, seats, createdAt, endedAt } }: { game: CircleGame }): ReactElement {
  const t = useTranslations("circles.games");
  const title = useTranslations("circles.season");
  const winners = seats.filter(({ seat }) => resultFor(outcome, seat) !== "lost");
  return (
    <li>
      <Link href={`/games/${id}/replay`} className="-mx-2 flex items-center gap-3 rounded-control p-2 hover:bg-ink/8">
        <TokenRow of={winners} most={2} size="size-9" />
        <span className="min-w-0 grow leading-snug">
          <span className="block font-bold">
            {outcome?.kind === "won" ? (
              t.rich("won", { count: winners.length, who: () => <Names of={winners} /> })
            ) : (
              <Winners game={{ outcome, seats }} />
            )}
          </span>
          <span className="text-muted text-sm">
            {season !== null && `${title("numbered", { number: season })} · `}
            <LocalTime at={endedAt ?? createdAt} format="relative" />
          </span>
        </span>
        <Play className="size-9 rounded-full bg-sunk fill-current p-2.5" />
        <LinkProgress />
      </Link>
    </li>
  );
}

export function Replays(): ReactElement | null {
  const t = useTranslations("circles.games");
  const { games, next } = useCirclePage().circle.past;
  const earlier = useEarlier("games", next, t("earlier"));
  if (games.length === 0) return null;
  return (
    <Panel title={t("replays")} className="space-y-2">
      <ul>
        {[...games, ...earlier.pages.flatMap((page) => page.games)].map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ul>
      {earlier.more}
    </Panel>
  );
}
