import { useTranslations } from "next-intl";
import { type ReactElement, useDeferredValue, useMemo } from "react";
import { inputOf } from "@/app/(site)/new/settings";
import { simulateLesson, usualPupils } from "@/lib/classes/lesson-pace";
import { defaultLesson } from "@/lib/contracts/groups";
import { makeRules } from "@/lib/engine/rules";
import type { Choices } from "./lesson-choices";

const ROUND_FROM = 20;

function countFor({ settings, tableSize: players, minutes }: Choices): number | null {
  const { board, rules, turnLimit = null } = inputOf(settings, players);
  if (!makeRules(rules).ok) return null;
  const plan = { board, rules, turnLimit, players, minutes: minutes ?? defaultLesson.minutes };
  const { answersEach } = simulateLesson(plan, { ...usualPupils, accuracy: settings.accuracy });
  return answersEach < ROUND_FROM ? Math.round(answersEach) : Math.round(answersEach / 5) * 5;
}

export function QuestionCount({ choices }: { choices: Choices }): ReactElement | null {
  const t = useTranslations("classes.lesson");
  const settled = useDeferredValue(choices);
  const count = useMemo(() => countFor(settled), [settled]);
  if (count === null) return null;
  return (
    <p className="rounded-control bg-good-soft px-3 py-2 text-center font-bold">
      {t("questionsEach", { count, minutes: settled.minutes ?? defaultLesson.minutes })}
    </p>
  );
}
