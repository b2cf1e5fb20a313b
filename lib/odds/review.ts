import type { Move } from "@/lib/contracts/game";
import { mapResult, type Result } from "@/lib/contracts/result";
import { decisionOn, recordedChoice, withChoice } from "@/lib/engine/decisions";
import { type Footing, footingAfter, hasEvent, type Setup, type Throw } from "@/lib/engine/move";
import { startingFooting } from "@/lib/engine/state";
import type { Budget } from "./budget";
import { stateOf } from "./graph";
import { buildModel } from "./model";
import { chooserFor, type Strategy, turnsAfter } from "./strategy";

export type ReviewedMove = Throw & Pick<Move, "seq" | "seat" | "to" | "events">;

export type ReviewedGame = { setup: Setup; players: number; moves: readonly ReviewedMove[] };

/** A throw that was played as `made`, which cost `lost` turns against playing it as `better`. */
export type Blunder = { seq: number; footing: Footing; made: Throw; better: Throw; lost: number };

/**
 * Where one seat's turns went. `luck`, `choices` and `answers` are turns gained, or lost if negative, and together they
 * are exactly `expected - taken - toGo`. Being bumped is luck. No choice is better than the best, so `choices` is never
 * above 0.
 */
export type SeatReview = {
  taken: number;
  /** The turns that it would still have needed, on average. 0 for a finisher. */
  toGo: number;
  luck: number;
  choices: number;
  answers: number;
  /** The throws that left it something to choose, and how many of them it played best. */
  chosen: number;
  chosenWell: number;
  worst: Blunder | null;
};

/** `expected` is the turns that one player needs on average, with the best play. */
export type Review = { expected: number; seats: SeatReview[] };

/** A choice that loses less than this is as good as the best, as far as a person can be told. */
const NOTICEABLE = 0.05;

/** A move, with every footing that it changed: its own seat's first, and then those that it bumped. */
type Step = { move: ReviewedMove; changes: { seat: number; before: Footing; after: Footing }[] };

/** Reads the stored events, as a replay does. */
function stepsOf({ setup, moves }: ReviewedGame): Step[] {
  const footings = new Map<number, Footing>();
  const change = (seat: number, next: (before: Footing) => Footing): Step["changes"][number] => {
    const before = footings.get(seat) ?? startingFooting(setup.rules);
    const after = next(before);
    footings.set(seat, after);
    return { seat, before, after };
  };
  return moves.map((move) => ({
    move,
    changes: [
      change(move.seat, (before) => footingAfter(before, { ...move, again: hasEvent(move, "again") })),
      ...move.events.flatMap((event) =>
        event.type === "bumped" ? change(event.seat, (before) => ({ ...before, position: event.to })) : [],
      ),
    ],
  }));
}

/** The throw with its choices made well. A question that came first keeps its answer, and one that follows is left open. */
function playedWell(setup: Setup, strategy: Strategy, footing: Footing, { dice, right }: Throw): Throw {
  const choose = chooserFor(setup, strategy);
  let thrown: Throw = setup.rules.ask === "roll" ? { dice, right } : { dice };
  for (let open = decisionOn(setup, footing, thrown); open && open.kind !== "answer"; ) {
    thrown = withChoice(open, choose(footing, open));
    open = decisionOn(setup, footing, thrown);
  }
  return thrown;
}

/** Charges each of a move's decisions with the change that it made to the turns expected, and gives their sum. */
function reviewDecisions(
  setup: Setup,
  strategy: Strategy,
  footing: Footing,
  move: ReviewedMove,
  review: SeatReview,
): number {
  const gained = { choices: 0, answers: 0 };
  let thrown: Throw = { dice: move.dice };
  let made: Throw | null = null;
  for (let open = decisionOn(setup, footing, thrown); open; open = decisionOn(setup, footing, thrown)) {
    const choice = recordedChoice(open.kind, move);
    if (!choice) break;
    const before = turnsAfter(setup, strategy, footing, thrown);
    thrown = withChoice(open, choice);
    gained[open.kind === "answer" ? "answers" : "choices"] += before - turnsAfter(setup, strategy, footing, thrown);
    if (open.kind !== "answer") made = thrown;
  }
  review.choices += gained.choices;
  review.answers += gained.answers;
  const lost = -gained.choices;
  if (made) review.chosen++;
  if (made && lost < NOTICEABLE) review.chosenWell++;
  else if (made && lost > (review.worst?.lost ?? 0)) {
    review.worst = { seq: move.seq, footing, made, better: playedWell(setup, strategy, footing, move), lost };
  }
  return gained.choices + gained.answers;
}

/** How much of each player's game was luck, and how much was play. It measures by the turns still to be expected. */
export function reviewGame(game: ReviewedGame, budget: Budget): Result<Review> {
  const { setup, players } = game;
  const steps = stepsOf(game);
  const footings = steps.flatMap(({ changes }) => changes.map(({ after }) => after));
  return mapResult(buildModel(setup, budget, footings), ({ meanTurns }) => {
    const turnsFrom = (footing: Footing): number => meanTurns[stateOf(setup, footing)] ?? 0;
    const expected = turnsFrom(startingFooting(setup.rules));
    const blank = { taken: 0, toGo: expected, luck: 0, choices: 0, answers: 0, chosen: 0, chosenWell: 0, worst: null };
    const seats = Array.from({ length: players }, (): SeatReview => ({ ...blank }));
    for (const { move, changes } of steps) {
      for (const { seat, before, after } of changes) {
        const review = seats[seat];
        if (!review) continue;
        review.luck += turnsFrom(before) - turnsFrom(after);
        review.toGo = turnsFrom(after);
        if (seat !== move.seat) continue;
        const turns = hasEvent(move, "again") ? 0 : 1;
        review.taken += turns;
        review.luck -= turns + reviewDecisions(setup, meanTurns, before, move, review);
      }
    }
    return { expected, seats };
  });
}
