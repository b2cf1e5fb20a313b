import { getTranslations } from "next-intl/server";
import { isByTimes } from "@/lib/decks/arithmetic";
import type { FoundDeck } from "@/lib/server/decks/find";

/** A built-in deck is named in the reader's language. */
export async function nameOfDeck(deck: FoundDeck): Promise<string> {
  if (deck.source !== "built-in") return deck.name;
  const t = await getTranslations("decks");
  const { operation, min, max } = deck.arithmetic;
  const name = t(`operations.${operation}`);
  return isByTimes(operation) && min === max ? t("named.one", { name, min }) : t("named.range", { name, min, max });
}
