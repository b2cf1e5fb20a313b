import type { Phrase } from "@/lib/i18n/phrase";

/** Every expected failure, with the HTTP status that the API gives it. */
export const errorStatus = {
  bad_request: 400,
  unauthorized: 401,
  wrong_credentials: 401,
  forbidden: 403,
  signup_closed: 403,
  not_found: 404,
  method_not_allowed: 405,
  username_taken: 409,
  waiting_for_players: 409,
  already_started: 409,
  game_full: 409,
  not_your_turn: 409,
  stale_roll: 409,
  game_over: 409,
  paused: 409,
  wrong_moment: 409,
  storage_full: 409,
  too_large: 413,
  invalid_input: 422,
  invalid_board: 422,
  invalid_deck: 422,
  invalid_rules: 422,
  board_unfinishable: 422,
  board_too_long: 422,
  board_too_complex: 422,
  unknown_user: 422,
  not_invitable: 422,
  too_many_players: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof errorStatus;

/** `code` is for programs. The phrase becomes a sentence at the edge, in its reader's language. */
export type Problem = Phrase & {
  code: ErrorCode;
  /** The sentence, once an action has made it. Read it through `useSay` or `inEnglish`. */
  message?: string;
  /** The input that the message belongs beside. */
  field?: string;
  /** Seconds to wait, with `rate_limited` and `unavailable`. */
  retryAfter?: number;
};
