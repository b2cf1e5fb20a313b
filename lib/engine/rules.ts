import { fail, ok, type Result } from "@/lib/contracts/result";

/** The values of each house rule that is a choice from a list. The first is the default. */
export const ruleValues = {
  dice: [1, 2, 3],
  start: [0, 1],
  finish: ["stay", "bounce", "overshoot"],
  again: ["never", "max", "doubles"],
  thirdAgain: ["allow", "forfeit", "restart"],
  entry: ["any", "max", "one-or-max"],
  collision: ["share", "bump"],
  chains: [false, true],
  choice: ["none", "pick-one"],
  ending: ["first", "places", "everyone"],
  order: ["turns", "rounds"],
  turnsPerRound: [1, 2, 3, 4, 5],
  ask: ["never", "roll", "jumps"],
  nudges: [0, 1, 2, 3],
  charms: [0, 1, 2, 3],
} as const;

export const faceRange = { min: 2, max: 20 } as const;

export type Rules = { -readonly [Field in keyof typeof ruleValues]: (typeof ruleValues)[Field][number] } & {
  faces: number;
};

export const defaultRules: Rules = {
  dice: 1,
  faces: 6,
  start: 0,
  finish: "stay",
  again: "never",
  thirdAgain: "allow",
  entry: "any",
  collision: "share",
  chains: false,
  choice: "none",
  ending: "first",
  order: "turns",
  turnsPerRound: 1,
  ask: "never",
  nudges: 0,
  charms: 0,
};

function conflictIn(rules: Rules): "doubles" | "pickOne" | "bump" | "turnsPerRound" | null {
  if (rules.again === "doubles" && rules.dice === 1) return "doubles";
  if (rules.choice === "pick-one" && rules.dice === 1) return "pickOne";
  if (rules.collision === "bump" && rules.order === "rounds") return "bump";
  if (rules.turnsPerRound !== 1 && rules.order !== "rounds") return "turnsPerRound";
  return null;
}

/** Fills in the defaults, and refuses combinations that make no sense. */
export function makeRules(chosen: Partial<Rules> = {}): Result<Rules> {
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined);
  const rules: Rules = { ...defaultRules, ...Object.fromEntries(given) };
  const conflict = conflictIn(rules);
  return conflict ? fail("invalid_rules", `oddsFailures.conflict.${conflict}`, { field: "rules" }) : ok(rules);
}
