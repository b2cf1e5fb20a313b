import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { type Board, type Jump, labelOn } from "@/lib/engine/board";
import type { Setup } from "@/lib/engine/move";
import { isolate } from "@/lib/i18n/text";
import { TokenIcon } from "../tokens/token-icon";
import type { BoardToken } from "../tokens/token-spots";
import { boldName } from "./move-sentence";
import { useBoardWords } from "./use-board-words";

function inOrder({ jumps }: Board): Jump[] {
  return [...jumps].sort((a, b) => a.from - b.from);
}

/** Where a token is, and the jumps within reach of its next roll. */
function Place({ setup: { board, rules }, token }: { setup: Setup; token: BoardToken }): ReactElement {
  const t = useTranslations("board.text");
  const { describeJump } = useBoardWords();
  const { name, position: square } = token;
  if (token.resigned) return <>{t.rich("resigned", { name, ...boldName })}</>;
  if (square === board.size) return <>{t.rich("finished", { name, ...boldName })}</>;
  const reach = rules.faces * (rules.choice === "pick-one" ? 1 : rules.dice);
  const ahead = inOrder(board)
    .filter(({ from }) => from > square && from <= square + reach)
    .map((jump) => t("ahead", { jump: describeJump(jump), count: jump.from - square }));
  const text = labelOn(board, square);
  return (
    <>
      {t.rich("place", { name, square, left: board.size - square, ...boldName })} {ahead.join(" ") || t("clear")}
      {text && ` ${t("says", { square, text: isolate(text) })}`}
    </>
  );
}

type Props = { setup: Setup; tokens: readonly BoardToken[]; mySeats?: readonly number[]; className?: string };

/** The board in words: your own tokens first, then the others from the leader down. */
export function BoardText({ setup, tokens, mySeats = [], className }: Props): ReactElement {
  const t = useTranslations("board.text");
  const { describeBoard, describeJump } = useBoardWords();
  const mine = ({ seat }: BoardToken): number => Number(mySeats.includes(seat));
  const ranked = [...tokens].sort((a, b) => mine(b) - mine(a) || b.position - a.position);
  return (
    <div className={className}>
      <ul aria-label={t("label")}>
        {ranked.map((token) => (
          <li key={token.seat} className="flex gap-2 py-1.5">
            <TokenIcon token={token.token} name={token.name} className="size-6" />
            <span className="min-w-0 wrap-anywhere">
              <Place setup={setup} token={token} />
            </span>
          </li>
        ))}
      </ul>
      <details>
        <summary className="cursor-pointer py-2.5 font-semibold">{describeBoard(setup.board)}</summary>
        <ul>
          {inOrder(setup.board).map((jump) => (
            <li key={jump.from}>{describeJump(jump)}</li>
          ))}
          {setup.board.labels
            ?.toSorted((a, b) => a.square - b.square)
            .map(({ square, text }) => (
              <li key={`label-${square}`} className="wrap-anywhere">
                {t("says", { square, text: isolate(text) })}
              </li>
            ))}
        </ul>
      </details>
    </div>
  );
}
