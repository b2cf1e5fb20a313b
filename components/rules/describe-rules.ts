import type { Rules } from "@/lib/engine/rules";
import { hasCards, isForLittleOnes } from "@/lib/engine/traits";
import type { MessageKey, Phrase } from "@/lib/i18n/phrase";

function throwOf({ dice, choice }: Rules): "pick" | "single" | "sum" {
  if (choice === "pick-one") return "pick";
  return dice === 1 ? "single" : "sum";
}

/** The rules in plain sentences, in the order in which a player meets them. */
export function describeRules(rules: Rules): Phrase[] {
  const { dice, faces, entry, again, thirdAgain, ask, turnsPerRound, nudges, charms } = rules;
  const thrown = throwOf(rules);
  const keys: (MessageKey | false)[] = [
    rules.order === "rounds" && "rules.rounds",
    rules.start === 1 && "rules.startOnOne",
    `rules.dice.${thrown}`,
    faces !== 6 && "rules.faces",
    entry !== "any" && `rules.entry.${entry}`,
    entry !== "any" && thrown === "sum" && "rules.entry.anyDie",
    again === "doubles" && "rules.again.doubles",
    again === "max" && `rules.again.${thrown}`,
    again !== "never" && thirdAgain !== "allow" && `rules.thirdAgain.${thirdAgain}`,
    "rules.jumps",
    rules.chains && "rules.chains",
    ask !== "never" && `rules.ask.${ask}`,
    nudges > 0 && "rules.nudges",
    charms > 0 && "rules.charms",
    hasCards(rules) && "rules.cards",
    rules.collision === "bump" && "rules.bump",
    `rules.finish.${rules.finish}`,
    !isForLittleOnes(rules) && `rules.winner.${rules.order}`,
    rules.ending !== "first" && `rules.ending.${rules.ending}`,
  ];
  return keys.flatMap((key) => (key ? { key, values: { dice, faces, turnsPerRound, nudges, charms } } : []));
}
