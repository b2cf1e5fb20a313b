import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inPages, inShortTurns, writeJson } from "./json-pieces";

async function* slowly(items) {
  yield* items;
}

test("a document with lists that are read as it is written is the same text as one made at once", async () => {
  const lists = fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(lists, lists, async (outer, inner) => {
      const documentWith = (list) => ({
        at: new Date(0),
        missing: undefined,
        outer: list(outer),
        nested: list([{ name: "two\nlines", inner: list(inner) }]),
      });
      expect(await text(writeJson(documentWith(slowly)))).toBe(JSON.stringify(documentWith(Array.from), null, 2));
    }),
    { seed: 1 },
  );
});

test.each([0, 199, 200, 201, 400])("%i rows read in pages come once each, in order", async (count) => {
  const rows = Array.from({ length: count }, (_, index) => ({ index }));
  const paged = inPages(async (last, limit) => rows.slice((last?.index ?? -1) + 1).slice(0, limit));
  expect(await Readable.from(paged).toArray()).toEqual(rows);
});

test("a download reads no further than the piece that was asked for", async () => {
  let read = 0;
  async function* decks() {
    while (read < 100) yield String(read++).repeat(100_000);
  }
  const pieces = inShortTurns("ada", writeJson({ decks: decks() }));
  while (read === 0) await pieces.next();
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(read).toBe(1);
});
