import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Die } from "@/components/board/die";
import { MoveSentence } from "@/components/board/words/move-sentence";
import { Names } from "@/components/game/names";
import type { GameFile } from "@/lib/contracts/game-file";
import { ReplayQuestion } from "./replay-question";
import type { Replay } from "./use-replay";

/** The dice and the move in words. Stepping announces each move; playing would only gabble, so it doesn't. */
export function ReplayCaption({ game, replay }: { game: GameFile; replay: Replay }): ReactElement {
  const t = useTranslations("replay");
  const { dice, busy, shownMoves, shownSeq } = replay.playback;
  const move = shownMoves.at(-1);
  const movers = game.moves.slice(shownSeq, replay.at).flatMap(({ seat }) => game.seats[seat] ?? []);
  const values = dice?.values ?? Array<null>(game.rules.dice).fill(null);
  return (
    <>
      <div className="flex h-12 items-center gap-3 lg:h-15">
        <div className="flex gap-1">
          {values.map((value, index) => (
            <Die
              // biome-ignore lint/suspicious/noArrayIndexKey: a die is known only by its place in the throw
              key={index}
              value={value}
              faces={game.rules.faces}
              tumbling={dice?.tumbling}
              className={`${values.length > 1 ? "size-9" : "size-11"} ${(dice?.chosen ?? index) === index ? "" : "opacity-40"}`}
            />
          ))}
        </div>
        <p
          data-testid="caption"
          aria-live={replay.playing ? "off" : "polite"}
          aria-atomic
          className="line-clamp-3 min-w-0 text-sm leading-4 lg:text-base lg:leading-5"
        >
          {busy ? (
            <span aria-hidden>{t.rich("toRoll", { who: () => <Names of={movers} /> })}</span>
          ) : move ? (
            <MoveSentence move={move} seats={game.seats} />
          ) : (
            replay.last > 0 && t("atStart")
          )}
        </p>
      </div>
      {game.rules.ask !== "never" && <ReplayQuestion gameId={game.id} move={busy ? undefined : move} />}
    </>
  );
}
