import type { Setup } from "@/lib/engine/move";

export const groupKinds = ["class", "circle"] as const;

export type GroupKind = (typeof groupKinds)[number];

/** What every table of a lesson is played with. The next lesson starts from it. */
export type LessonSettings = Setup & { tableSize: number; minutes: number | null; turnLimit: number | null };
