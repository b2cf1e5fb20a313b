import { expect, test } from "vitest";
import { commitTo } from "@/lib/dice/commit";
import { rollDice } from "@/lib/dice/roll";
import { repeatMove } from "@/lib/engine/apply";
import { defaultRules } from "@/lib/engine/rules";
import { makeGame, makeSeat } from "@/lib/engine/state";
import { diceFinding } from "./dice-finding";

const setup = { board: { size: 100, jumps: [] }, rules: defaultRules };

function recordOf(seed: string) {
  const fairness = { seed, commitment: commitTo(seed), entropy: ["a1", "b2"] };
  let state = makeGame([makeSeat(defaultRules), makeSeat(defaultRules)]);
  const moves = [0, 1, 2, 3].map((n) => {
    const played = repeatMove(setup, state, n % 2, { dice: rollDice(fairness, defaultRules, n % 2, n >> 1) }).value;
    state = played.state;
    return { seq: n + 1, ...played.move };
  });
  return { ...setup, fairness, moves, status: "cancelled", seats: state.seats, resignations: [], winners: [] };
}

const record = recordOf("1".repeat(64));
const receipt = { commitment: record.fairness.commitment, entropy: "b2" };

test("only a browser that kept its receipt is told that no roll was changed", () => {
  expect(diceFinding(record, receipt)).toMatchObject({ tone: "good", headline: "fair", values: { rolls: 4 } });
  expect(diceFinding(record, receipt).detail).toBe("proven");
  expect(diceFinding(record, null).detail).toBe("noReceipt");
});

test("a changed roll fails, and is named", () => {
  const moves = record.moves.map((move) => (move.seq === 3 ? { ...move, dice: [(move.dice[0] % 6) + 1] } : move));
  const values = { seq: 3, shown: `${moves[2].dice}`, expected: `${record.moves[2].dice}` };
  expect(diceFinding({ ...record, moves }, receipt)).toMatchObject({ tone: "error", detail: "roll", values });
});

test("changed events fail, although the dice are true", () => {
  const moves = record.moves.with(1, { ...record.moves[1], events: [{ type: "climbed", from: 0, to: 99 }] });
  expect(diceFinding({ ...record, moves }, receipt)).toMatchObject({
    tone: "error",
    detail: "move",
    values: { seq: 2 },
  });
});

test("a whole game forged from another seed is caught by the receipt", () => {
  const forged = recordOf("2".repeat(64));
  expect(diceFinding(forged, null).tone).toBe("good");
  expect(diceFinding(forged, receipt).tone).toBe("error");
});

test("a seed that doesn't match its commitment fails", () => {
  const fairness = { ...record.fairness, seed: "2".repeat(64) };
  expect(diceFinding({ ...record, fairness }, receipt).tone).toBe("error");
});

test("entropy that was left out is pointed out", () => {
  expect(diceFinding(record, { ...receipt, entropy: "c3" }).detail).toBe("leftOut");
});

test("a running game can't be checked yet", () => {
  const fairness = { ...record.fairness, seed: null };
  expect(diceFinding({ ...record, fairness }, receipt).headline).toBe("sealed");
});
