// Writes a JSON document of any size without holding it in memory, and without holding up anyone's roll.
import { BULK, inFairTurn } from "@/lib/server/limits/fair-share";

const INDENT = "  ";
/** A turn ends with the piece that takes it past either of these. */
const TURN = { ms: 4, characters: 64 * 1024 };
const ROWS_PER_PAGE = 200;

/** JSON that is already text, in pieces. */
export class JsonText {
  constructor(readonly pieces: AsyncIterable<string>) {}
}

function isAsyncList(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

async function* writeList(items: AsyncIterable<unknown>, margin: string): AsyncGenerator<string> {
  let opening = "[";
  for await (const item of items) {
    yield `${opening}\n${margin}${INDENT}`;
    yield* writeJson(item, margin + INDENT);
    opening = ",";
  }
  yield opening === "[" ? "[]" : `\n${margin}]`;
}

async function* writeFields(fields: object, margin: string): AsyncGenerator<string> {
  let opening = "{";
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    yield `${opening}\n${margin}${INDENT}${JSON.stringify(name)}: `;
    yield* writeJson(value, margin + INDENT);
    opening = ",";
  }
  yield `\n${margin}}`;
}

/**
 * What `JSON.stringify(value, null, 2)` gives, where an async iterable stands for a list and is read only as it is
 * written. Such a list can be the value, an item of another one, or a field of either.
 */
export async function* writeJson(value: unknown, margin = ""): AsyncGenerator<string> {
  if (value instanceof JsonText) yield* value.pieces;
  else if (isAsyncList(value)) yield* writeList(value, margin);
  else if (value instanceof Object && Object.values(value).some(isAsyncList)) yield* writeFields(value, margin);
  else yield JSON.stringify(value, null, INDENT).replaceAll("\n", `\n${margin}`);
}

/** Every row, read a page at a time. `read` gives up to `limit` of those that follow `last`. */
export async function* inPages<Row>(
  read: (last: Row | undefined, limit: number) => Promise<Row[]>,
): AsyncGenerator<Row> {
  let last: Row | undefined;
  do {
    const page = await read(last, ROWS_PER_PAGE);
    yield* page;
    last = page[ROWS_PER_PAGE - 1];
  } while (last);
}

/** For rows that can each be large: lists their ids, then reads one at a time. One deleted meanwhile is left out. */
export async function* oneByOne<Row>(
  listing: PromiseLike<{ id: string }[]>,
  read: (id: string) => Promise<Row[]>,
): AsyncGenerator<Row> {
  for (const { id } of await listing) yield* await read(id);
}

/** The same text, made in short turns of `who`'s share. All of one person's downloads have one share between them. */
export async function* inShortTurns(who: string, pieces: AsyncGenerator<string>): AsyncGenerator<string> {
  let done = false;
  async function takeTurn(): Promise<string> {
    const end = performance.now() + TURN.ms;
    let text = "";
    while (!done && text.length < TURN.characters && performance.now() < end) {
      const piece = await pieces.next();
      if (piece.done) done = true;
      else text += piece.value;
    }
    return text;
  }
  while (!done) yield await inFairTurn(`download ${who}`, BULK, takeTurn);
}
