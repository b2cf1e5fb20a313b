import { type RuleSet, ruleSets } from "@/lib/engine/presets";
import { defaultRules, faceRange, makeRules, type Rules, ruleValues } from "@/lib/engine/rules";

/** The rules apart from those that the pace decides. */
export type HouseRules = Omit<Rules, "order" | "turnsPerRound">;

type Note = "oneDie" | "twoDice" | "bounce";

/** `notes` explain the other changes that one made necessary. */
export type RulesChange = { rules: HouseRules; notes: Note[] };

export function rulesOf(set?: { rules?: Partial<Rules> | null }): HouseRules {
  const { order: _order, turnsPerRound: _turnsPerRound, ...rules } = { ...defaultRules, ...set?.rules };
  return rules;
}

export function ruleSetOf(rules: HouseRules): RuleSet | undefined {
  const fields = Object.keys(rules) as (keyof HouseRules)[];
  return ruleSets.find((set) => fields.every((field) => rulesOf(set)[field] === rules[field]));
}

/** Where they differ from a board's own, for New game's address: `dice:2,finish:bounce`. */
export function rulesToText(rules: HouseRules, own: HouseRules): string {
  const fields = Object.keys(rules) as (keyof HouseRules)[];
  return fields.flatMap((field) => (rules[field] === own[field] ? [] : `${field}:${rules[field]}`)).join();
}

/** The reverse. An address that names no playable rules gives the board's own. */
export function rulesFromText(text: string, own: HouseRules): HouseRules {
  const faces = Array.from({ length: faceRange.max - faceRange.min + 1 }, (_, index) => faceRange.min + index);
  const named = Object.entries({ ...ruleValues, faces }).flatMap(([field, values]) =>
    values.filter((value) => text.split(",").includes(`${field}:${value}`)).map((value) => [field, value]),
  );
  const rules = makeRules({ ...own, ...Object.fromEntries(named) });
  return rules.ok ? rulesOf({ rules: rules.value }) : own;
}

function neverRollsOne({ dice, choice }: HouseRules): boolean {
  return dice > 1 && choice === "none";
}

/** Changes one rule, and whichever others would then make no sense. */
export function changeRule<Field extends keyof HouseRules>(
  before: HouseRules,
  field: Field,
  value: HouseRules[Field],
): RulesChange {
  const rules = { ...before, [field]: value };
  const notes: Note[] = [];
  if (rules.dice === 1 && (rules.again === "doubles" || rules.choice === "pick-one")) {
    if (field === "dice") {
      notes.push("oneDie");
      rules.choice = "none";
      if (rules.again === "doubles") rules.again = "never";
    } else {
      notes.push("twoDice");
      rules.dice = 2;
    }
  }
  // Only as the dice change: a board may have a way out, so "stay" can be chosen again and the odds then decide.
  if (rules.finish === "stay" && neverRollsOne(rules) && !neverRollsOne(before)) {
    notes.push("bounce");
    rules.finish = "bounce";
  }
  if (rules.again === "never") rules.thirdAgain = "allow";
  return { rules, notes };
}
