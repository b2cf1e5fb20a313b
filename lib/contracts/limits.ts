// Free of zod, so that browser code can show a limit without loading a validator.

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// Control characters, halves of a surrogate pair (PostgreSQL refuses both NUL and those), and direction overrides.
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;

export const limits = {
  squares: { min: 4, max: 2500 },
  players: { min: 1, max: 40 },
  /** The most rolls that one player may need on average. */
  meanRolls: 10_000,
  generatedTurns: { min: 10, max: 200 },
  boardName: 60,
  /** Words on a board's squares. */
  labels: { count: 250, length: 60 },
  gameName: 40,
  search: 200,
  savedBoards: 100,
  deckName: 60,
  savedDecks: 100,
  cards: 500,
  card: { prompt: 500, answer: 300, answers: 12, corrections: 40 },
  /** A little under `bodyBytes`, so that a deck, or a file chosen on a page, fits in one request. */
  uploadBytes: 250 * 1024,
  /** What a workbook may unpack to. */
  unpackedBytes: 8 * 1024 * 1024,
  bodyBytes: 256 * 1024,
  turnSeconds: { min: 5, max: 14 * DAY },
  username: { min: 2, max: 24 },
  password: { min: 8, max: 128 },
  displayName: { min: 1, max: 24 },
  chatLength: 500,
  messagesShown: 200,
  quietHours: 12,
  friends: 500,
  /** Of each kind, browser and API. A new one ends the oldest. */
  sessions: 100,
  /** How long a guest is kept once they have no game left to play. */
  guestDays: 30,
} as const;

/** Seconds before others may act on a stalled game: remind again, mark a player away, resume the host's pause, start a rematch that its host hasn't answered. */
export const patience = { remind: DAY, stopWaiting: 3 * DAY, resume: 3 * DAY, rematch: 2 * MINUTE } as const;
