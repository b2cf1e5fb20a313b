import { getTranslations } from "next-intl/server";
import { nameOfArithmetic } from "@/components/decks/deck-title";
import type { FoundDeck } from "@/lib/server/decks/find";

export async function nameOfDeck(deck: FoundDeck): Promise<string> {
  return deck.source === "built-in" ? nameOfArithmetic(await getTranslations("decks"), deck.arithmetic) : deck.name;
}
