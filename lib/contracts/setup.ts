import { z } from "zod";
import { type Board, paletteNames } from "@/lib/engine/board";
import { type PresetName, presetBoards } from "@/lib/engine/presets";
import { defaultRules, faceRange, type Rules, ruleValues } from "@/lib/engine/rules";
import { refusal } from "./input";

const decorationSchema = z.object({
  labels: z.array(z.object({ square: z.number(), text: z.string() })).optional(),
  palette: z.enum(paletteNames).optional(),
});

/** A board's shape only. `parseBoard` checks the squares, and names the one at fault. */
export const boardSchema = z
  .object({
    size: z.number(),
    jumps: z.array(z.object({ from: z.number(), to: z.number() })),
    ...decorationSchema.shape,
  })
  .meta({ id: "Board" }) satisfies z.ZodType<Board>;

const presetNames = Object.keys(presetBoards) as PresetName[];

const boardInput = z.union([z.enum(presetNames), boardSchema], {
  error: refusal("failures.input.board", { presets: presetNames.join(", "), shape: "{ size, jumps: [{ from, to }] }" }),
});

export const rulesSchema = z
  .strictObject({
    dice: z.literal(ruleValues.dice),
    faces: z.int().min(faceRange.min).max(faceRange.max),
    start: z.literal(ruleValues.start),
    finish: z.enum(ruleValues.finish),
    again: z.enum(ruleValues.again),
    thirdAgain: z.enum(ruleValues.thirdAgain),
    entry: z.enum(ruleValues.entry),
    collision: z.enum(ruleValues.collision),
    chains: z.boolean(),
    choice: z.enum(ruleValues.choice),
    ending: z.enum(ruleValues.ending),
    order: z.enum(ruleValues.order),
    turnsPerRound: z.literal(ruleValues.turnsPerRound),
    ask: z.enum(ruleValues.ask),
    nudges: z.literal(ruleValues.nudges),
    charms: z.literal(ruleValues.charms),
  })
  .meta({ id: "Rules" }) satisfies z.ZodType<Rules>;

/** Rules from the database or a file. A field that their release didn't have gets its default. */
export const storedRulesSchema = z.preprocess((stored) => ({ ...defaultRules, ...Object(stored) }), rulesSchema);

/** A board and rules as a caller sends them. `parseSetup` turns them into a `Setup`. */
export const setupInput = z.object({ board: boardInput.optional(), rules: rulesSchema.partial().optional() });
