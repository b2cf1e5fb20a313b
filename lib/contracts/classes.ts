import { z } from "zod";
import { gameSchema } from "./game";
import { newGameInput } from "./game-inputs";
import { groupLimits, type LessonKind, lessonLimits } from "./groups";
import { refusal } from "./input";
import { limits } from "./limits";
import { deckLabelSchema } from "./questions";
import { boardSchema, rulesSchema, setupInput } from "./setup";
import { displayNameInput, lineOfText } from "./text";

// What the server says about classes and lessons, and what it accepts.

const time = z.iso.datetime();

const lessonSettingsSchema = z.object({
  board: boardSchema,
  rules: rulesSchema,
  deck: z.string().nullable().describe("As it was chosen"),
  tableSize: z.int(),
  minutes: z.int().nullable(),
  turnLimit: z.int().nullable().describe("Seconds"),
});

const lessonSummarySchema = z.object({ id: z.uuid(), startedAt: time, endedAt: time.nullable() });

export const lessonSchema = lessonSummarySchema
  .extend({
    classId: z.uuid(),
    settings: lessonSettingsSchema,
    endsAt: time.nullable(),
    paused: z.boolean(),
    tables: z.array(gameSchema).describe("Each table's latest game, in order"),
  })
  .meta({ id: "Lesson" });

const pupilSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  tablet: z.uuid().nullable().describe("The user who has tapped this name. Null while it is free"),
});

const homeworkSummarySchema = z.object({
  id: z.uuid().describe("Its report is that of the lesson with this id"),
  deck: deckLabelSchema,
  dueAt: time,
  open: z.boolean(),
  finished: z.int().describe("How many of the class's pupils have"),
});

const homeworkStateSchema = z.enum(["not-started", "started", "finished"]);

export const classSummarySchema = z.object({ id: z.uuid(), name: z.string(), pupils: z.int() });

export const classSchema = z
  .object({
    id: z.uuid(),
    name: z.string(),
    code: z.string().describe("What pupils type"),
    locked: z.boolean().describe("The list is closed, by hand or by itself: no more names can be seen or tapped"),
    openUntil: time.nullable().describe("When the list closes by itself. Null while it is closed"),
    chatOn: z.boolean(),
    pupils: z.array(pupilSchema),
    lessons: z
      .array(
        lessonSummarySchema.extend({
          hasQuestions: z.boolean(),
          inTeams: z.boolean().describe("Played without devices, so its report is empty"),
        }),
      )
      .describe("The latest 50, newest first"),
    homework: z.array(homeworkSummarySchema).describe("Up to 50: what is open, and then the latest"),
    lastSettings: lessonSettingsSchema.nullable(),
  })
  .meta({ id: "Class" });

export const rosterSchema = z.object({
  name: z.string(),
  locked: z.boolean(),
  pupils: z
    .array(z.object({ id: z.uuid(), name: z.string(), state: z.enum(["free", "taken", "mine"]) }))
    .describe("Of a locked class, only the caller's own"),
});

export const tabletSchema = z.object({
  className: z.string(),
  code: z.string().describe("The one that this device came in with, which the teacher may have changed since"),
  names: z.array(z.string()),
  gameId: z.uuid().nullable().describe("Their table in the lesson under way"),
  tables: z
    .array(z.object({ name: z.string(), gameId: z.uuid() }))
    .describe("Each pupil's own. They differ when one has come back to their seat on a neighbour's device"),
});

const pupilAnswerSchema = z.object({
  prompt: z.string(),
  given: z.string().nullable().describe("Null for no answer, and for an open prompt"),
  answers: z.array(z.string()).describe("Those that count as right"),
  result: z.enum(["right", "wrong", "unanswered"]).describe("Unanswered when the server rolled for the pupil"),
  at: time,
});

const mistakeSchema = z.object({
  text: z.string(),
  count: z.int(),
  prompt: z.string().describe("As it was asked"),
  reversed: z.boolean(),
  accepted: z.boolean().describe("The teacher has since counted it as right"),
});

export const reportSchema = z
  .object({
    classId: z.uuid(),
    startedAt: time,
    homework: z.object({ dueAt: time, open: z.boolean() }).nullable().describe("Null for a lesson"),
    missesDeck: z.string().nullable().describe("The `deck` of a new lesson that asks only the missed cards"),
    cards: z
      .array(
        pupilAnswerSchema.pick({ prompt: true, answers: true }).extend({
          card: z.int().describe("Its place in the lesson's deck, from 0"),
          typed: z.boolean(),
          asked: z.int(),
          missed: z.int(),
          mistakes: z.array(z.string()).describe("The commonest wrong answers"),
          given: z.array(mistakeSchema).describe("The 12 commonest answers that the games marked wrong"),
        }),
      )
      .describe("The 100 that the games marked wrong most often"),
    pupils: z.array(
      z.object({
        id: z.uuid(),
        name: z.string(),
        right: z.int(),
        wrong: z.int(),
        unanswered: z.int(),
        homework: homeworkStateSchema.optional(),
      }),
    ),
    answers: z.array(pupilAnswerSchema).describe("The first 300 of the pupil who was asked for"),
  })
  .meta({ id: "LessonReport" });

/** Right answers, and all answers. */
export type RightOfAsked = [right: number, asked: number];

/** Each list of scores has one for each of `lessons`, which come oldest first. */
export type ClassProgress = {
  lessons: { id: string; kind: LessonKind; startedAt: string }[];
  overall: RightOfAsked[];
  cards: { id: string; prompt: string; scores: RightOfAsked[] }[];
  pupils: { id: string; name: string; scores: RightOfAsked[] }[];
};

export type HomeworkSummary = z.infer<typeof homeworkSummarySchema>;
export type HomeworkState = z.infer<typeof homeworkStateSchema>;
export type Mistake = z.infer<typeof mistakeSchema>;
export type Report = z.infer<typeof reportSchema>;
export type PupilAnswer = z.infer<typeof pupilAnswerSchema>;
export type LessonSettings = z.infer<typeof lessonSettingsSchema>;
export type Lesson = z.infer<typeof lessonSchema>;
export type Pupil = z.infer<typeof pupilSchema>;
export type ClassSummary = z.infer<typeof classSummarySchema>;
export type SchoolClass = z.infer<typeof classSchema>;
export type Roster = z.infer<typeof rosterSchema>;
export type Tablet = z.infer<typeof tabletSchema>;

const className = lineOfText("name", groupLimits.name);

/** The length comes first, so that a huge list costs nothing. A name that is too long is quoted, to find it by. */
const names = z
  .array(z.unknown())
  .min(1, refusal("groupFailures.noNames"))
  .max(groupLimits.members.class, refusal("groupFailures.tooManyNames", { max: groupLimits.members.class }))
  .pipe(
    z.array(
      z
        .string()
        .refine((name) => [...name.trim()].length <= limits.displayName.max, {
          error: ({ input }) =>
            refusal("groupFailures.nameTooLong", { name: String(input).slice(0, 60), max: limits.displayName.max }),
        })
        .pipe(displayNameInput),
    ),
  )
  .meta({ items: { type: "string" } });

export const newClassInput = z.object({ name: className, names });
export const classInput = z.object({ classId: z.string() });
export const classChangeInput = classInput.extend({
  name: className.optional(),
  locked: z.boolean().optional().describe("False opens the list for four hours from now"),
  chatOn: z.boolean().optional(),
});
export const addPupilsInput = classInput.extend({ names });
export const pupilInput = classInput.extend({ pupilId: z.string() });
export const renamePupilInput = pupilInput.extend({ name: displayNameInput });
export const movePupilInput = pupilInput.extend({ toClassId: z.string() });
export const freeNamesInput = classInput.extend({ pupilId: z.string().optional().describe("Every name unless given") });

const codeInput = z.object({ code: z.string() });
export const takeNamesInput = codeInput.extend({
  pupilIds: z
    .array(z.string())
    .min(1)
    .max(lessonLimits.pupilsPerTablet, refusal("groupFailures.tabletFull", { max: lessonLimits.pupilsPerTablet })),
});

const { tableSize, minutes, largestTable, pupils } = lessonLimits;

export const newLessonInput = classInput.extend({
  ...setupInput.shape,
  deck: newGameInput.shape.deck,
  tableSize: z.int().min(tableSize.min).max(tableSize.max).optional(),
  minutes: z.int().min(minutes.min).max(minutes.max).nullish().describe("Null for no end time"),
  turnLimit: newGameInput.shape.turnLimit,
  tables: z
    .array(z.array(z.string()).max(largestTable, refusal("groupFailures.tableTooLarge", { max: largestTable })))
    .max(pupils)
    .optional()
    .describe("Pupils' ids, to deal by hand. Anyone else who is present is dealt at random"),
});
export const lessonInput = z.object({ lessonId: z.string() });
export const pauseLessonInput = lessonInput.extend({ paused: z.boolean() });
export const acceptInput = lessonInput.extend({
  card: z.int().min(0),
  reversed: z.boolean(),
  given: z
    .string()
    .trim()
    .min(1)
    .max(2 * limits.card.answer)
    .regex(/^[^\0\p{Cs}]*$/u),
  accepted: z.boolean(),
});

export type AcceptInput = z.infer<typeof acceptInput>;
export type ClassInput = z.infer<typeof classInput>;
export type PupilInput = z.infer<typeof pupilInput>;
export type TakeNamesInput = z.infer<typeof takeNamesInput>;
export type NewLessonInput = z.infer<typeof newLessonInput>;
export type LessonInput = z.infer<typeof lessonInput>;
