import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Name } from "@/components/i18n/tags";
import type { DeckLabel } from "@/lib/contracts/questions";
import { type Arithmetic, isByTimes, parseArithmeticId } from "@/lib/decks/arithmetic";

/** A built-in deck is named in the reader's language. */
export function nameOfArithmetic(
  t: ReturnType<typeof useTranslations<"decks">>,
  { operation, min, max }: Arithmetic,
): string {
  const name = t(`operations.${operation}`);
  return isByTimes(operation) && min === max ? t("named.one", { name, min }) : t("named.range", { name, min, max });
}

export function DeckTitle({ deck }: { deck: DeckLabel }): ReactElement {
  const t = useTranslations("decks");
  const arithmetic = parseArithmeticId(deck.builtIn ?? "");
  return arithmetic ? <span>{nameOfArithmetic(t, arithmetic)}</span> : <Name>{deck.name}</Name>;
}
