import type { Setup } from "@/lib/engine/move";
import { limits } from "./limits";

export const groupKinds = ["class", "circle"] as const;

export type GroupKind = (typeof groupKinds)[number];

export const groupLimits = {
  name: 40,
  /** Of each kind, for one owner. */
  owned: 50,
  members: { class: 200, circle: limits.players.max },
} as const;

/** What every table of a lesson is played with. The next lesson starts from it. */
export type LessonSettings = Setup & { tableSize: number; minutes: number | null; turnLimit: number | null };
