/**
 * What happened during one roll, in order. Events are stored with the move, and replays, animation and the log
 * read them instead of running the rules again. So a stored shape never changes; add a new type instead.
 */
export type MoveEvent =
  /** Walked forward square by square. Before a bounce, `to` is the last square. */
  | { type: "stepped"; from: number; to: number }
  /** Walked back from the last square. */
  | { type: "bounced"; from: number; to: number }
  | { type: "climbed"; from: number; to: number }
  | { type: "slid"; from: number; to: number }
  /** The roll was too high under `finish: stay`. */
  | { type: "overshot"; needed: number }
  /** No die that counts lets the token leave the start. `needs` lists the faces that would. */
  | { type: "waited"; needs: number[] }
  /** A third extra roll under `thirdAgain: forfeit`. */
  | { type: "voided" }
  /** A third extra roll under `thirdAgain: restart`. */
  | { type: "restarted"; from: number; to: number }
  /** A nudge was spent, and changed the total by this much. */
  | { type: "nudged"; by: 1 | -1 }
  /** A charm was spent, and the token stays on this snake's head. */
  | { type: "charmed"; square: number }
  /** A question was answered. No answer is a wrong one. */
  | { type: "answered"; right: boolean }
  /** A right answer keeps the token on this snake's head. */
  | { type: "escaped"; square: number }
  /** A wrong answer keeps the token at the foot of this ladder. */
  | { type: "missed"; square: number }
  /** Another seat's token was sent back to the start. */
  | { type: "bumped"; seat: number; from: number; to: number }
  /** Reached the last square, in the seat's turn number `turns`. */
  | { type: "finished"; turns: number }
  | { type: "again" };
