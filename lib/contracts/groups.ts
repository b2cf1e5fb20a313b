import { HOUR, limits, MINUTE } from "./limits";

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
  /** How long a tablet remembers a name while it waits for a lesson, and after one, to show how it ended. */
  rememberSeconds: { before: 2 * HOUR, after: 10 * MINUTE },
} as const;

export const defaultLesson = { tableSize: 4, minutes: 20, turnLimit: 60 } as const;

/** The `changed` event's subject, for teacher and tablets alike. */
export const CLASS_SUBJECT = "class";
