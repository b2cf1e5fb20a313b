import { expect, test } from "vitest";
import type { Move } from "@/lib/contracts/game";
import { nthToken } from "@/lib/contracts/tokens";
import type { MoveEvent } from "@/lib/engine/events";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { renderIn } from "@/test/words";
import { BoardText } from "./board-text";
import { MoveLog } from "./move-log";
import { MoveSentence } from "./move-sentence";

const seats = [
  { name: "Ada", kind: "user", token: nthToken(0) },
  { name: "Ben", kind: "bot", token: nthToken(1) },
] as const;
const span = (type: string, from: number, to: number) => ({ type, from, to }) as MoveEvent;
const move = (dice: number[], to: number, events: MoveEvent[], rest: Partial<Move> = {}): Move => ({
  seq: 1,
  seat: 0,
  dice,
  from: 0,
  to,
  events,
  auto: false,
  round: 1,
  at: "2026-01-01T00:00:00Z",
  ...rest,
});
const textOf = (node) => renderIn("en", node).replace(/<.*?>/g, "").replaceAll("&#x27;", "'");
const step = span("stepped", 0, 4);
const climb = move([4], 38, [step, span("climbed", 4, 38)]);

// biome-ignore format: a line for each case
test.each<[Move, string]>([
  [move([4], 4, [step]), "Ada rolled 4 and is on square 4."],
  [climb, "Ada rolled 4, climbed a ladder and is on square 38."],
  [move([1, 2], 80, [step, span("bounced", 100, 99), span("slid", 99, 80)]), "Ada rolled 1 + 2, bounced back, slid down a snake and is on square 80."],
  [move([6, 4], 4, [step], { chosen: 1 }), "Ada rolled 4 and is on square 4. The choice was 6 or 4."],
  [move([4], 4, [step], { auto: true }), "Ada rolled 4 and is on square 4. The game rolled automatically."],
  [move([4], 4, [step], { auto: true, seat: 1 }), "Ben rolled 4 and is on square 4."],
  [move([5], 98, [{ type: "overshot", needed: 2 }]), "Ada rolled 5 and is still on square 98. Ada needs exactly 2."],
  [move([3], 0, [{ type: "waited", needs: [1, 6] }]), "Ada rolled 3 and is still at the start. Ada needs a 1 or 6 to start."],
  [move([6], 9, [{ type: "voided" }]), "Ada rolled 6 and is still on square 9. The third in a row doesn't count."],
  [move([6], 0, [span("restarted", 9, 0)]), "Ada rolled 6 and is back at the start. That was the third in a row."],
  [move([6], 6, [step, { type: "bumped", seat: 1, from: 6, to: 0 }, { type: "again" }]), "Ada rolled 6 and is on square 6. Ben went back to the start. Ada rolls again."],
  [move([2], 100, [step, { type: "finished", turns: 19 }]), "Ada rolled 2 and reached the finish. That took 19 turns!"],
])("sentence %#", (told, sentence) => {
  expect(textOf(<MoveSentence move={told} seats={seats} />)).toBe(sentence);
});

test("your own move speaks to you", () => {
  const told = move([5], 98, [{ type: "overshot", needed: 2 }]);
  expect(textOf(<MoveSentence move={told} seats={seats} me={0} />)).toBe(
    "You rolled 5 and are still on square 98. You need exactly 2.",
  );
});

test("the log puts the newest first, and keeps back a resignation whose moment hasn't been shown", () => {
  const resignations = [
    { seat: 1, afterSeq: 1, at: climb.at },
    { seat: 0, afterSeq: 3, at: climb.at },
  ];
  const markup = renderIn(
    "en",
    <MoveLog moves={[climb, move([1], 39, [step], { seq: 2 })]} seats={seats} resignations={resignations} />,
  );
  expect(markup.match(/rolled \d|resigned/g)).toEqual(["rolled 1", "resigned", "rolled 4"]);
});

test("a name in the log is isolated text", () => {
  const markup = renderIn("en", <MoveLog moves={[climb]} seats={[{ ...seats[0], name: "<i>שרה" }]} />);
  expect(markup).toMatch(/<bdi[^>]*>&lt;i&gt;שרה<\/bdi> rolled 4/);
});

test("the text view says what lies within one roll", () => {
  const setup = { board: presetBoards.classic, rules: defaultRules };
  const tokens = [15, 38].map((position, seat) => ({ ...seats[seat], seat, position }));
  const text = textOf(<BoardText setup={setup} tokens={tokens} />);
  expect(text).toContain(
    "Ada is on square 15, with 85 to go. Snake from 16 down to 6, 1 square ahead. Ladder from 21 up to 42, 6 squares ahead.",
  );
  expect(text).toContain("Ben is on square 38, with 62 to go. No snake or ladder is within one roll.");
});
