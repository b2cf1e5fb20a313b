import { DAY, HOUR, limits, MINUTE } from "./limits";

// Free of zod, so that browser code can show a limit.

export const groupKinds = ["class", "circle"] as const;

export type GroupKind = (typeof groupKinds)[number];

export const groupLimits = {
  name: 40,
  /** Of each kind, for one owner. */
  owned: 50,
  members: { class: 200, circle: limits.players.max },
} as const;

export const lessonLimits = {
  pupils: 120,
  pupilsPerTablet: 2,
  tableSize: { min: 2, max: 8 },
  /** Dealing by hand, and latecomers, can make a table larger than the size chosen. */
  largestTable: 12,
  /** A lesson without an end time is finished after the longest, in case its teacher forgets. */
  minutes: { min: 1, max: 180 },
  /** How long a list of names stays open: longer than any lesson, so that latecomers get in. */
  openSeconds: 4 * HOUR,
  /** How long a tablet remembers a name while it waits for a lesson, and after one, to show how it ended. */
  rememberSeconds: { before: 2 * HOUR, after: 10 * MINUTE },
} as const;

export const lessonKinds = ["lesson", "homework"] as const;

export type LessonKind = (typeof lessonKinds)[number];

export const homeworkLimits = {
  /** For one class at a time. */
  open: 10,
  days: 90,
} as const;

export const reportLimits = {
  /** Answers that a teacher can accept in one lesson's report. */
  accepted: 500,
  /** How many of a class's latest lessons count towards its progress, and towards each pupil's own misses. */
  lessonsLookedBack: 20,
} as const;

export const defaultLesson = { tableSize: 4, minutes: 20, turnLimit: 60 } as const;

/** The `changed` event's subject, for teacher and tablets alike. */
export const CLASS_SUBJECT = "class";

/** When a season's next game starts: a week after the one before began, or once it has ended. */
export const cadences = ["weekly", "in-a-row"] as const;
/** With all its games played, by its circle's owner, or because nobody played. */
export const seasonEndings = ["played", "stopped", "idle"] as const;
export const recordKinds = ["fastest", "snake", "comeback"] as const;

export const circleLimits = {
  /** For one person. */
  joined: 50,
  /** A season's own games start regardless. */
  running: 10,
  seasonGames: { min: 2, max: 52 },
  /** How many seasons a circle's page shows at a time, and the most that one reply holds. */
  seasonsPerPage: 5,
  seasonsAtOnce: 50,
  /** Between games in a row: time to see the result, and to sit the next one out. */
  breakSeconds: MINUTE,
  /** Without a roll by a person for this long, or for two turn limits if that is longer, a season stops. */
  idleSeconds: 14 * DAY,
} as const;

/** The `changed` event's subjects. */
export function circleSubject(id: string, part: "page" | "chat" = "page"): string {
  return `circle-${part}:${id}`;
}
