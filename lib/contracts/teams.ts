import { z } from "zod";
import { newLessonInput } from "./classes";
import { rollInput } from "./game-inputs";
import { lessonLimits } from "./groups";
import { displayNameInput } from "./text";

// A lesson without devices, in which teams share one board on the projector.

const { min, max } = lessonLimits.tableSize;

export const teamsLessonInput = newLessonInput
  .omit({ tables: true })
  .extend({ teams: z.array(displayNameInput).min(min).max(max) });
export const markInput = rollInput.extend({ right: z.boolean() });

export type MarkInput = z.infer<typeof markInput>;
