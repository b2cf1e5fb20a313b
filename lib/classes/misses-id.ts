// Wherever a class chooses a deck, "misses-" and a lesson's id stand for the cards that were missed in that lesson.

const PREFIX = "misses-";

export function makeMissesId(lessonId: string): string {
  return PREFIX + lessonId;
}

/** The lesson's id, or null for any other deck. */
export function parseMissesId(deckId: string): string | null {
  return deckId.startsWith(PREFIX) ? deckId.slice(PREFIX.length) : null;
}
