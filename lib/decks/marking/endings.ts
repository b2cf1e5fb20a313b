// Word lists write a second form as an ending: "amigo/a", "heureux(se)", "новый, -ая".

/** How a word ends, and how its other form does. */
const CHANGES = `o>a os>as o>os o>as o>i o>e or>ora és>esa ês>esa án>ana ón>ona ín>ina ão>ã ão>ona eu>eia e>a tore>trice
  eux>euse eux>euses teur>trice eur>euse if>ive f>ve er>ère et>ette et>ète en>enne on>onne el>elle il>ille s>sse c>che
  c>que g>gue eau>elle al>aux al>ale us>a us>um y>a ý>á ý>é ος>η ος>α ος>ο ός>ή ός>ό
  ый>ая ый>ое ый>ые ой>ая ой>ое ой>ие ой>ые ий>ая ий>яя ий>ое ий>ее ий>ие ा>ी ा>े`
  .split(/\s+/)
  .map((change) => change.split(">"));

/** Endings that are added to any word, and that are no words themselves. */
const ADDED = /^(?:e|s|x|ة|ه|ה|ся)$/;

/** The other form of `word`, if `ending` is known to be an ending of such a word. */
export function withKnownEnding(word: string, ending: string): string | null {
  if (/^un$/i.test(word) && /^[ae]$/.test(ending)) return word + ending;
  if (word.length < 3 || /^(?:one|the|any|some|every|single|aus)$/i.test(word)) return null;
  // "Like/as" and "also/as" are two words each.
  if (ending === "as" && /^(?:also|like)$/i.test(word)) return null;
  for (const [from = "", to = ""] of CHANGES) {
    const fits = ending === to || (to.endsWith(ending) && (ending.length > 1 || ending === "a"));
    if (fits && word.endsWith(from)) return word.slice(0, -from.length) + to;
  }
  const isAdded =
    ADDED.test(ending) ||
    (ending === "a" && /[lzm]$/.test(word)) ||
    (ending === "es" && /(?:[sxz]|ch|sh|or)$/.test(word)) ||
    (/^in(?:nen)?$/.test(ending) && /^\p{Lu}.*(?:er|nt|st|or|nd|ur)$/u.test(word));
  return isAdded ? word + ending : null;
}

/** For what is plainly an ending, as it has a dash before it or brackets around it. */
export function withEnding(word: string, ending: string): string {
  if (ending === "ies") return word.replace(/y$/, "") + ending;
  return withKnownEnding(word, ending) ?? word + ending;
}

/** Such an ending has to agree with the rest: "un(e) ami(e)" is never "un amie". */
export function isFeminineEnding(ending: string): boolean {
  return /^(?:\p{L}*a|as|e|\p{L}+e|in|ая|яя)$/u.test(ending);
}
