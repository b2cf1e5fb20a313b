/** The part of a square that its number leaves free, from the square's top left corner. */
export const LABEL_BOX = { x: 6, y: 36, width: 88, height: 59 } as const;
export const LINE_HEIGHT = 1.15;

const LARGEST = 26;
/** Below this, breaking a long word reads better than shrinking it further. */
const SMALLEST_UNBROKEN = 9;
const SMALLEST = 3;

/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number;
export type Fitted = { lines: string[]; fontSize: number };

const words = new Intl.Segmenter("en", { granularity: "word" });
const letters = new Intl.Segmenter("en", { granularity: "grapheme" });

/** The pieces that a line may end after: words in any script, spaced or not, each with its punctuation. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of words.segment(text)) {
    const last = pieces.at(-1) ?? "";
    const clings = /^[\s\p{P}]/u.test(segment) && !/^[\p{Ps}\p{Pi}¿¡]/u.test(segment);
    if (last && (clings || /[\p{Ps}\p{Pi}¿¡]$/u.test(last))) pieces[pieces.length - 1] = last + segment;
    else pieces.push(segment);
  }
  return pieces;
}

function wrap(pieces: string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && fits(last + piece)) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** The largest lettering at which all of a label lies inside `LABEL_BOX`. */
export function fitLabel(text: string, measure: Measure): Fitted {
  const whole = piecesOf(text.trim());
  for (let fontSize = LARGEST; ; fontSize--) {
    const fits = (line: string): boolean => measure(line.trim()) * fontSize <= LABEL_BOX.width;
    const broken = (piece: string): string[] =>
      fits(piece) ? [piece] : Array.from(letters.segment(piece), ({ segment }) => segment);
    const lines = wrap(fontSize > SMALLEST_UNBROKEN ? whole : whole.flatMap(broken), fits);
    const isInside = lines.every(fits) && lines.length * fontSize * LINE_HEIGHT <= LABEL_BOX.height;
    if (isInside || fontSize === SMALLEST) return { lines, fontSize };
  }
}
