import { Lightbulb } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactElement, useMemo } from "react";
import type { Highlight } from "@/components/board/marks";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { landingOf } from "@/components/game/choices/options";
import { useOutcomeWords } from "@/components/game/choices/use-outcome-words";
import { Name } from "@/components/i18n/tags";
import { useSay } from "@/components/i18n/use-say";
import { useOdds } from "@/components/odds/use-odds";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { GameFile } from "@/lib/contracts/game-file";
import type { Throw } from "@/lib/engine/move";
import { offersChoices } from "@/lib/engine/traits";
import { outcomeOf } from "@/lib/games/outcome";
import type { Blunder, ReviewedGame, SeatReview } from "@/lib/odds/review";

type Shown = Record<"expected" | "length" | "luck" | "choices" | "answers", number>;

/** A seat's figures to one decimal. Luck takes up the rounding, so that what is shown adds up too. */
function inTenths(expected: number, { taken, toGo, choices, answers }: SeatReview): Shown {
  const [usual = 0, length = 0, chose = 0, answered = 0] = [expected, taken + toGo, choices, answers].map(
    // Adding 0 turns -0 into 0.
    (turns) => Math.round(turns * 10) + 0,
  );
  const luck = usual - length - chose - answered;
  return { expected: usual / 10, length: length / 10, luck: luck / 10, choices: chose / 10, answers: answered / 10 };
}

/** `onPick` shows the board after a move, with some squares marked. */
type Props = { game: GameFile; onPick: (seq: number, marks?: Highlight[]) => void };

/** Turns gained to one side of the middle, and turns lost to the other. */
function Bar({ label, turns, longest }: { label: string; turns: number; longest: number }): ReactElement {
  const format = useFormatter();
  const side = turns < 0 ? "end-1/2 rounded-s-full bg-danger" : "start-1/2 rounded-e-full bg-good";
  return (
    <div className="col-span-full grid grid-cols-subgrid items-center">
      <dt className="font-bold text-muted text-sm">{label}</dt>
      <dd className="flex items-center gap-2">
        <span aria-hidden className="relative h-3 grow rounded-full bg-sunk">
          <span className={`absolute inset-y-0 ${side}`} style={{ width: `${(Math.abs(turns) / longest) * 50}%` }} />
          <span className="absolute -inset-y-0.5 start-1/2 -ms-px w-0.5 bg-edge" />
        </span>
        <span dir="ltr" className="min-w-12 text-center font-display font-semibold tabular-nums">
          {format.number(turns, { signDisplay: "exceptZero", minimumFractionDigits: 1 })}
        </span>
      </dd>
    </div>
  );
}

function WorstChoice({ game, onPick, mistake }: Props & { mistake: Blunder }): ReactElement {
  const t = useTranslations("review");
  const tactics = useTranslations("tactics");
  const outcomeWords = useOutcomeWords();
  const { seq, footing, made, better, lost } = mistake;

  function wordsFor(thrown: Throw): string {
    const { dice, chosen, card = "none" } = thrown;
    const outcome = outcomeWords(landingOf(game, footing, thrown));
    const spent = card === "none" ? outcome : tactics(`spend.${card}`, { outcome });
    if (chosen !== undefined) return t("withDie", { die: dice[chosen] ?? 0, outcome: spent });
    return card === "none" ? t("noCard", { outcome }) : spent;
  }

  const marks: Highlight[] = [
    { square: landingOf(game, footing, made).landing, tone: "problem" },
    { square: landingOf(game, footing, better).landing, tone: "better" },
  ];
  return (
    <button
      type="button"
      onClick={() => onPick(seq - 1, marks)}
      className="flex w-full gap-2 rounded-control bg-note-soft p-2 text-start text-sm hover:inset-ring-2 hover:inset-ring-edge"
    >
      <Lightbulb className="size-5 shrink-0 text-accent-ink" />
      <span className="grid min-w-0">
        <strong>{t("worst", { seq, lost: Math.round(lost * 10) / 10 })}</strong>
        <span>{t("made", { choice: wordsFor(made) })}</span>
        <span className="font-bold text-good">{t("better", { choice: wordsFor(better) })}</span>
      </span>
    </button>
  );
}

/** How much of a finished game was luck, and how much was play. */
export function GameReview({ game, onPick }: Props): ReactElement {
  const t = useTranslations("review");
  const say = useSay();
  const { board, rules, seats, moves } = game;
  const reviewed = useMemo(
    (): ReviewedGame => ({ setup: { board, rules }, players: seats.length, moves }),
    [board, rules, seats.length, moves],
  );
  const { answer } = useOdds("review", reviewed);
  if (!answer) return <Skeleton className="h-60" />;
  if (!answer.ok) return <Notice>{say(answer.error)}</Notice>;

  const { expected } = answer.value;
  const skilled = offersChoices(rules);
  const parts = [
    "luck" as const,
    ...(skilled ? ["choices" as const] : []),
    ...(rules.ask === "never" ? [] : ["answers" as const]),
  ];
  const ranked = outcomeOf(game, seats)?.kind === "won";
  const rows = answer.value.seats
    .flatMap((review, index) => (seats[index] ? { seat: seats[index], review, shown: inTenths(expected, review) } : []))
    .sort((a, b) => (ranked ? Number(a.seat.place) - Number(b.seat.place) : 0));
  const longest = Math.max(1, ...rows.flatMap(({ shown }) => parts.map((part) => Math.abs(shown[part]))));
  return (
    <div className="space-y-3 p-1">
      <p className="text-muted text-sm">
        {t(skilled ? "introWithChoices" : "intro", { expected: Math.round(expected * 10) / 10 })}
      </p>
      <ol aria-label={t("label")} className="space-y-3">
        {rows.map(({ seat, review, shown }) => (
          <li key={seat.seat} className="space-y-1.5 border-line border-t-2 pt-2.5">
            <div className="flex items-center gap-2">
              <TokenIcon token={seat.token} name={seat.name} className="size-9" />
              <p className="min-w-0 leading-tight">
                <Name className="wrap-anywhere font-bold">{seat.name}</Name>
                <span className="block text-muted text-sm">
                  {t(review.toGo === 0 ? "took" : "wouldTake", { turns: shown.length })}{" "}
                  {review.chosen > 0 && t("chosenWell", { well: review.chosenWell, count: review.chosen })}
                </span>
              </p>
            </div>
            <dl className="grid grid-cols-[auto_1fr] gap-x-3">
              {parts.map((part) => (
                <Bar key={part} label={t(`parts.${part}`)} turns={shown[part]} longest={longest} />
              ))}
            </dl>
            {review.worst && <WorstChoice game={game} onPick={onPick} mistake={review.worst} />}
          </li>
        ))}
      </ol>
      {skilled && <p className="text-muted text-sm">{t("footnote")}</p>}
    </div>
  );
}
