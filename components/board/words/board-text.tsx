import type { ReactElement } from "react";
import type { Board, Jump } from "@/lib/engine/board";
import type { Setup } from "@/lib/engine/move";
import { TokenIcon } from "../tokens/token-icon";
import type { BoardToken } from "../tokens/token-spots";
import { countOf, describeBoard, describeJump } from "./describe-board";

function inOrder({ jumps }: Board): Jump[] {
  return [...jumps].sort((a, b) => a.from - b.from);
}

/** Where a token is, and the jumps within reach of its next roll. */
export function describePlace({ board, rules }: Setup, position: number): string {
  if (position === board.size) return "has finished.";
  const reach = rules.faces * (rules.choice === "pick-one" ? 1 : rules.dice);
  const ahead = inOrder(board)
    .filter(({ from }) => from > position && from <= position + reach)
    .map((jump) => `${describeJump(jump)}, ${countOf(jump.from - position, "square")} ahead.`);
  const place = `is ${position === 0 ? "at the start" : `on square ${position}`}, with ${board.size - position} to go.`;
  return [place, ...(ahead.length > 0 ? ahead : ["No snake or ladder is within one roll."])].join(" ");
}

type Props = { setup: Setup; tokens: readonly BoardToken[]; mySeats?: readonly number[]; className?: string };

/** The board in words: your own tokens first, then the others from the leader down. */
export function BoardText({ setup, tokens, mySeats = [], className }: Props): ReactElement {
  const mine = ({ seat }: BoardToken): number => Number(mySeats.includes(seat));
  const ranked = [...tokens].sort((a, b) => mine(b) - mine(a) || b.position - a.position);
  return (
    <div className={className}>
      <ul aria-label="Where everyone is">
        {ranked.map(({ seat, name, token, position, resigned }) => (
          <li key={seat} className="flex gap-2 py-1.5">
            <TokenIcon token={token} name={name} className="size-6" />
            <span className="min-w-0 wrap-anywhere">
              <bdi className="font-semibold">{name}</bdi> {resigned ? "has resigned." : describePlace(setup, position)}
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
        </ul>
      </details>
    </div>
  );
}
