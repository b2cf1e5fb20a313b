import { type Random, shuffled } from "@/lib/odds/random";
import { type Card, kindOfCard } from "./deck";

/** Choices that speak of the other choices, in the order in which they come last: "both", "all" and "none". */
const ABOUT_THE_OTHERS = [
  /^(?:both(?: of (?:them|these|the above))?|(?:both |only )?[a-e](?:, [a-e])* (?:and|&|y|et|und|e) [a-e](?: only)?|ambas|ambos|les deux|beides?|दोनों|كلاهما|两者都[是对])$/,
  /^(?:(?:all|any) (?:of )?(?:the )?(?:above|these|them|those|options|answers|choices)\b|tod[ao]s (?:l?[ao]s )?(?:\p{L}+ )?(?:anteriores|acima|son correct|estão corret)|tou(?:te)?s (?:ces|les) (?:réponses|propositions|choix)|alle (?:oben |der )?(?:genannten|antworten)|tutte le (?:precedenti|risposte)|(?:उपरोक्त|उपर्युक्त|ये|इनमें से) सभी|(?:جميع|كل) ما (?:سبق|ذكر)|(?:以上|上述)(?:都|全|皆|均)(?![不非错])|все (?:выше)?перечисленн|всё (?:выше)?перечисленн|上記の?すべて)/u,
  /^(?:neither$|(?:none|neither) (?:of )?(?:the )?(?:above|these|them|those|options|answers|choices)\b|neither [a-e] nor [a-e]$|(?:ningun[ao]|nenhuma?) (?:de l[ao]s|d[ao]s|de est[ao]s|dest[ae]s) (?:\p{L}+ )?(?:anteriores|acima|opciones|respuestas|alternativas|opções)|aucune? (?:de ces|des) (?:réponses|propositions|choix)|(?:keine[rs]?|nichts) (?:davon|der (?:oben )?(?:genannten|antworten))|nessuna delle|(?:इनमें|उपरोक्त में|उपर्युक्त में) से कोई (?:भी )?नहीं|لا شيء مما|ليس مما|(?:以上|上述)(?:都|全|皆|均)[不非错]|ничего из|ни один из|上記のいずれでもない)/u,
];

function placeOf(choice: string): number {
  const text = choice.toLowerCase().replace(/[.!。।]$/, "");
  return ABOUT_THE_OTHERS.findIndex((pattern) => pattern.test(text));
}

/** A card's choices in an order that gives nothing away. None, unless it is multiple choice. */
export function choicesOf(card: Card, random: Random): string[] {
  if (kindOfCard(card) !== "choice") return [];
  return shuffled([...card.right, ...card.wrong], random).sort((a, b) => placeOf(a) - placeOf(b));
}
