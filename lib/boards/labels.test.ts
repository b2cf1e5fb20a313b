import { expect, test } from "vitest";
import { stringify } from "yaml";
import { spreadLabels, withLabel, withoutLabel } from "./labels";
import { readBoard } from "./read-board";
import { boardToCsv, boardToJson } from "./write-board";

const plain = { size: 10, jumps: [{ from: 3, to: 8 }] };
const squares = ({ board }) => board.labels.map(({ square }) => square);

test("words are spread evenly, past jumps, the finish and labels that are there", () => {
  expect(squares(spreadLabels(plain, ["a", "b"]))).toEqual([4, 8]);
  const full = spreadLabels(withLabel(plain, { square: 2, text: "Mine" }), [..."abcdefghi"]);
  expect(full.board.labels.map(({ square, text }) => square + text).join(" ")).toBe("1a 2Mine 4b 5c 6d 7e 8f 9g");
  expect(full.left).toEqual(["h", "i"]);
});

test("a board whose last label is deleted is plain again", () => {
  expect(withoutLabel(withLabel(plain, { square: 2, text: "Hop" }), 2)).toStrictEqual(plain);
});

test.each([
  ["JSON", (board) => boardToJson("Words", board)],
  ["CSV", boardToCsv],
  ["YAML", stringify],
])("%s reads back with its labels, whatever they say", (_, write) => {
  const texts = ["4 to 9", '=SUM(1;2), "x"', "'-ing", "２ × ٣ – ½", "size: 50 # (", "14-Apr", "007", "labels: x"];
  const board = { ...plain, labels: texts.map((text, index) => ({ square: index + 1, text })), palette: "ink" };
  expect(readBoard(write(board)).value).toMatchObject({ board, notes: [] });
  const outside = { ...plain, labels: [{ square: 11, text: "Hop" }] };
  expect(readBoard(write(outside)).error.key).toBe("boardFailures.label.outside");
});
