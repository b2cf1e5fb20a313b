import { type RuleSet, ruleSets } from "@/lib/engine/presets";
import { defaultRules, type Rules } from "@/lib/engine/rules";

/** The rules apart from those that the pace decides. */
export type HouseRules = Omit<Rules, "order" | "turnsPerRound">;

/** `note` explains a second change that the first one made necessary. */
export type RulesChange = { rules: HouseRules; note: { field: keyof HouseRules; words: string } | null };

export function rulesOf(set?: RuleSet): HouseRules {
  const { order: _order, turnsPerRound: _turnsPerRound, ...rules } = { ...defaultRules, ...set?.rules };
  return rules;
}

export function ruleSetOf(rules: HouseRules): RuleSet | undefined {
  const fields = Object.keys(rules) as (keyof HouseRules)[];
  return ruleSets.find((set) => fields.every((field) => rulesOf(set)[field] === rules[field]));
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
  const notes: string[] = [];
  if (rules.dice === 1 && (rules.again === "doubles" || rules.choice === "pick-one")) {
    if (field === "dice") {
      notes.push("Doubles and picking a die need two dice, so they are off.");
      rules.choice = "none";
      if (rules.again === "doubles") rules.again = "never";
    } else {
      notes.push("That needs two dice, so you now have two.");
      rules.dice = 2;
    }
  }
  // Only as the dice change: a board may have a way out, so "stay" can be chosen again and the odds then decide.
  if (rules.finish === "stay" && neverRollsOne(rules) && !neverRollsOne(before)) {
    notes.push(
      `${rules.dice === 2 ? "Two" : "Three"} dice can never roll 1, so a token next to the finish would be stuck. Too high a roll now bounces back.`,
    );
    rules.finish = "bounce";
  }
  if (rules.again === "never") rules.thirdAgain = "allow";
  return { rules, note: notes.length > 0 ? { field, words: notes.join(" ") } : null };
}
