import { useFormatter, useTranslations } from "next-intl";
import { createElement, Fragment, type ReactElement, type ReactNode } from "react";
import { Name } from "@/components/i18n/tags";
import { usePlainName } from "@/components/i18n/use-plain-name";
import { type Named, type Sentence, sentencesOf, type ToldMove } from "./describe-move";

type Formatter = ReturnType<typeof useFormatter>;

function valuesOf({ values = {} }: Sentence, format: Formatter): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      Array.isArray(value) ? format.list(value.map(String), { type: "disjunction" }) : value,
    ]),
  );
}

/** "Ada rolled 4, climbed a ladder and is on square 38." As plain text, to be spoken. */
export function useDescribeMove(): (move: ToldMove, seats: readonly Named[], me?: number) => string {
  const t = useTranslations("moves");
  const format = useFormatter();
  const plainName = usePlainName();
  return (move, seats, me) =>
    sentencesOf(move, seats, me)
      .map((sentence) => t.markup(sentence.key, { ...valuesOf(sentence, format), n: plainName }))
      .join(" ");
}

/** The tag `<n>`, for sentences that are read at a glance. */
export const boldName = { n: (name: ReactNode): ReactElement => <Name className="font-bold">{name}</Name> };

type Props = { move: ToldMove; seats: readonly Named[]; me?: number };

export function MoveSentence({ move, seats, me }: Props): ReactElement {
  const t = useTranslations("moves");
  const format = useFormatter();
  const parts = sentencesOf(move, seats, me).flatMap((sentence) => [
    " ",
    t.rich(sentence.key, { ...valuesOf(sentence, format), ...boldName }),
  ]);
  return createElement(Fragment, null, ...parts.slice(1));
}
