import { expect, test } from "vitest";
import { sampleMove } from "@/test/sample-game";
import { feedEntries } from "./entries";

const at = (second: number) => `2026-01-01T00:00:0${second}.000Z`;

test("moves and messages are told together, the newest first", () => {
  const moves = [2, 4, 4].map((second, index) => ({ ...sampleMove(index + 1), at: at(second) }));
  const messages = [1, 3, 3, 4, 8].map((second, index) => ({ text: "abcde"[index], at: at(second) }));
  const told = feedEntries(moves, [{ seat: 0, afterSeq: 3, at: at(6) }], messages);
  expect(told.map((entry) => entry.text ?? entry.seq ?? "resigned")).toEqual([
    "e",
    "resigned",
    "d",
    3,
    2,
    "c",
    "b",
    1,
    "a",
  ]);
});
