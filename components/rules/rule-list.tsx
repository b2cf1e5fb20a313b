import type { ReactElement } from "react";
import { describeRules } from "@/lib/boards/describe-rules";
import type { Rules } from "@/lib/engine/rules";
import { durationWords } from "./duration-words";

function limitSentence({ order }: Rules, turnLimit: number | null): string {
  if (turnLimit === null) return "There is no time limit.";
  return `You have ${durationWords(turnLimit)} for each ${order === "rounds" ? "round" : "turn"}. After that, the game rolls for you.`;
}

export function RuleList({ rules, turnLimit }: { rules: Rules; turnLimit: number | null }): ReactElement {
  return (
    <ul className="list-disc space-y-1.5 pl-5 marker:text-accent">
      {[...describeRules(rules), limitSentence(rules, turnLimit)].map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
