import { useQuery } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Die } from "@/components/board/die";
import { MoveSentence } from "@/components/board/words/move-sentence";
import { Names } from "@/components/game/names";
import { Name, tags } from "@/components/i18n/tags";
import { answersQuery } from "@/lib/client/answers-query";
import type { Move } from "@/lib/contracts/game";
import type { GameFile } from "@/lib/contracts/game-file";
import type { Replay } from "./use-replay";

/** The question of the move on screen. A player also sees their own answers, which a public replay never holds. */
function ReplayQuestion({ gameId, move }: { gameId: string; move: Move | undefined }): ReactElement {
  const t = useTranslations("questions");
  const { data } = useQuery({ ...answersQuery(gameId, 0), enabled: usePathname().startsWith("/games/") });
  const own = data?.find(({ seq }) => seq === move?.seq);
  return (
    <p data-testid="question" className="line-clamp-2 h-9 text-sm leading-4.5">
      <strong>
        <Name>{move?.prompt}</Name>
      </strong>
      {own?.answers[0] && <span className="ms-2">{t.rich("answerIs", { answer: own.answers[0], ...tags })}</span>}
      {own?.given && !own.right && (
        <span className="ms-2 text-muted">{t.rich("youSaid", { given: own.given, ...tags })}</span>
      )}
    </p>
  );
}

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
