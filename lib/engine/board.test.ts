import { expect, test } from "vitest";
import { parseBoard } from "./board";

const plain = { size: 300, jumps: [{ from: 3, to: 22 }] };
const parse = (board) => parseBoard(board, { chains: false });
const on = (square, text = "Hop") => ({ square, text });

test("a board without labels gains no field, and one with them keeps them as sent", () => {
  expect(parse(plain).value).toStrictEqual(plain);
  const board = { ...plain, labels: [on(300, "🍎".repeat(60)), on(1, "می‌خواهم")], palette: "ink" };
  expect(parse(board).value).toStrictEqual(board);
});

test.each([
  ["outside", [on(0)]],
  ["outside", [on(301)]],
  ["outside", [on(1.5)]],
  ["twice", [on(4), on(4)]],
  ["empty", [on(4, "")]],
  ["empty", [on(4, " \u200b")]],
  ["tooLong", [on(4, "a".repeat(61))]],
  ["unprintable", [on(4, "a\0")]],
  ["unprintable", [on(4, "a\ud800")]],
  ["tooMany", Array.from({ length: 251 }, (_, index) => on(index + 1))],
])("a label is refused as %s", (why, labels) => {
  expect(parse({ ...plain, labels }).error).toMatchObject({ code: "invalid_board", key: `boardFailures.label.${why}` });
});
