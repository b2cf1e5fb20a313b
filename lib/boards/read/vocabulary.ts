// The words that people put around a board's numbers.

export type Kind = "snake" | "ladder";

/** `cell` starts a jump but may have none. `offset` is the distance to the end. */
export type Role = "from" | "to" | "head" | "tail" | "top" | "bottom" | "cell" | "offset";

/** Accented letters are dropped, so that a word is known also where a file's encoding has lost them. */
function withoutAccents(text: string): string {
  return text.replace(/[À-ÿ\ufffd]/g, "");
}

function setOf(words: string): Set<string> {
  return new Set(words.split(" "));
}

function lookup<Meaning extends string>(words: Record<Meaning, string>): Map<string, Meaning> {
  const entries = Object.entries<string>(words);
  return new Map(
    entries.flatMap(([meaning, list]) =>
      withoutAccents(list)
        .split(" ")
        .map((word) => [word, meaning as Meaning]),
    ),
  );
}

const kinds = lookup<Kind>({
  snake: "snake chute slide serpent serpiente schlange schlangen slange slanger serpente cobra slang",
  ladder: "ladder stair climb échelle echelle escalera leiter leitern stige stiger escada scala",
});

const roles = lookup<Role>({
  from: "from start starting begin beginning source src origin entry entrance von desde inicio origen départ début início origem anfang salida",
  to: "to end ending dest dst destination target finish exit stop out goto moveto nach bis ziel ende hasta fin destino arrivée fim llegada",
  head: "head mouth cabeza cabeça tête kopf testa",
  tail: "tail cola cauda queue schwanz coda",
  top: "top upper high arriba cima haut oben topo",
  bottom: "bottom foot base lower low abajo pie pied bas unten",
  cell: "cell square tile space field position pos location point",
  offset: "offset delta change step length distance by",
});

/** Words that say nothing against the numbers beside them being a jump. */
const plain = setOf(
  "a an the and or of at on in is it you go goes lead take move up down back no nr number num id index idx value type " +
    "kind action list array map dict hash table board game data config jump portal link transition shortcut special " +
    "warp teleport connection edge s l c const let var val int integer final static private public export this self " +
    "new put set add append push insert emplace make create pair tuple entry case if land when then return there",
);

const sizeWords = setOf("size square cell tile space field goal finish target win winning last final max n dimension");
const aboutSize = setOf(
  "board grid total count number num of the is position a has with const let var int final static enter define",
);

const otherThings = setOf("dice die player token piece window screen font");

/** Words of a sentence about the game, whose numbers are no jump. */
const aboutRules = setOf(
  "dice die roll throw turn age year minute win winner each every can may example between race need",
);

const ofSentences = setOf("a go goes take move lead is it you avoid beware");

const hintsAtSize = setOf(
  "size square cell tile space field goal finish target win winning last final max end reach race board home",
);
const hintsAtPixels = setOf("window screen font px pixel width height margin padding");

const known = new Set([...kinds.keys(), ...roles.keys(), ...plain, ...sizeWords, ...otherThings, ...aboutRules]);

const LONGEST_COMPOUND = 24;

/** The known words that a word is made of, in the singular: "movetocells" has three. Null if it isn't made of any. */
function partsOf(word: string): string[] | null {
  const whole = [word, word.replace(/s$/, "")].find((form) => known.has(form));
  if (whole) return [whole];
  for (let cut = word.length - 2; cut >= 2 && word.length <= LONGEST_COMPOUND; cut--) {
    const rest = known.has(word.slice(0, cut)) && partsOf(word.slice(cut));
    if (rest) return [word.slice(0, cut), ...rest];
  }
  return null;
}

/** In lower case, with camelCase, snake_case and RUNTOGETHER taken apart. */
export function wordsOf(text: string): string[] {
  const spaced = withoutAccents(text)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase();
  return (spaced.match(/\p{L}+/gu) ?? []).flatMap((word) => partsOf(word) ?? word);
}

/** Null for words that name neither kind, or both. "S" and "L" count when they stand alone. */
export function kindOf(words: readonly string[]): Kind | null {
  if (words.length === 1 && (words[0] === "s" || words[0] === "l")) return words[0] === "s" ? "snake" : "ladder";
  const [kind = null, ...others] = new Set(words.flatMap((word) => kinds.get(word) ?? []));
  return others.length === 0 ? kind : null;
}

export function namesAKind(words: readonly string[]): boolean {
  return words.some((word) => kinds.has(word)) || kindOf(words) !== null;
}

export function isFamiliar(word: string): boolean {
  return kinds.has(word) || roles.has(word) || plain.has(word);
}

/** Whether a name is that of something else in a game, whose size isn't the board's. */
export function namesAnotherThing(words: readonly string[]): boolean {
  return words.some((word) => otherThings.has(word));
}

export function isAboutRules(words: readonly string[]): boolean {
  return words.some((word) => aboutRules.has(word));
}

export function suggestsSize(words: readonly string[]): boolean {
  if (words.some((word) => hintsAtPixels.has(word)) || /(cell|tile|square) size/.test(words.join(" "))) return false;
  return words.some((word) => hintsAtSize.has(word));
}

export function isSentence(text: string): boolean {
  return /\s.*[.!]\s*$/.test(text) || wordsOf(text).some((word) => ofSentences.has(word) || aboutRules.has(word));
}

/** The kind that a line without numbers heads: "Ladders", "Snake positions", "Our nasty snakes:". A sentence heads none. */
export function headingOf(text: string): Kind | null {
  const words = wordsOf(text);
  if (/\d/.test(text) || words.length > 6 || isSentence(text)) return null;
  const isTitle = /(snake|ladder|chute)s/i.test(text) && (words.length <= 2 || kinds.has(words.at(-1) ?? ""));
  return isTitle || words.every(isFamiliar) ? kindOf(words) : null;
}

/** The last word that matters decides: "MoveToCell" is an end, and "startDate" nothing. */
export function roleOf(words: readonly string[]): Role | null {
  if (words.at(-1) === "type" || words.at(-1) === "kind") return null;
  const telling = words.filter((word) => !plain.has(word) && !kinds.has(word));
  const last = telling.findLast((word) => roles.get(word) !== "cell");
  if (last === undefined) return telling.length > 0 ? "cell" : null;
  return roles.get(last) ?? null;
}

/** What a label says of the board's size. `plural` tells "squares: 100" from "square: 4". */
export function measureOf(words: readonly string[], plural: boolean): "size" | "side" | null {
  const core = words.filter((word) => !aboutSize.has(word) && (!plain.has(word) || sizeWords.has(word)));
  const [first = "", second] = core;
  if (core.length === 1 && /^(rows?|col(umn)?s?|width|height)$/.test(first)) return "side";
  if (core.length === 0 || !core.every((word) => sizeWords.has(word))) return null;
  const isCell = roles.get(first) === "cell";
  if (isCell && second === "size") return null;
  const isCounted = plural || words.at(-2) === "final" || words.includes("count") || words.includes("total");
  return isCell && !isCounted ? null : "size";
}
