import { createElement, Fragment, type ReactElement } from "react";
import { movePhrases, type Named, type ToldMove } from "./describe-move";

type Props = { move: ToldMove; seats: readonly Named[]; me?: number };

/** `describeMove` for the eye: names are bold, and a right-to-left one can't reorder the words around it. */
export function MoveSentence({ move, seats, me }: Props): ReactElement {
  const phrases = movePhrases(move, seats, me).map((phrase) =>
    typeof phrase === "string" ? phrase : createElement("bdi", { className: "font-semibold" }, phrase.name),
  );
  return createElement(Fragment, null, ...phrases);
}
