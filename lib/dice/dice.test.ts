import { createHash, createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { commitTo } from "./commit";
import { rollDice } from "./roll";
import { verifyDice } from "./verify";

const source = { seed: "0123456789abcdef".repeat(4), entropy: ["aa", "", "c0ffee"] };
const key = Buffer.from(source.seed, "hex");
const rules = { dice: 2, faces: 6 };

test("the commitment and the dice agree with Node's own hashes", () => {
  expect(commitTo(source.seed)).toBe(createHash("sha256").update(key).digest("hex"));
  const die = (k) => 1 + (createHmac("sha256", key).update(`aa,,c0ffee|2|7|${k}|0`).digest().readUInt32BE() % 6);
  expect(rollDice(source, rules, 2, 7)).toEqual([die(0), die(1)]);
});

test("a value that would favour the low faces is drawn again", () => {
  // With this many faces, nearly half of all draws are too high.
  const faces = 2 ** 31 + 1;
  const draw = (n, attempt) =>
    createHmac("sha256", key).update(`aa,,c0ffee|0|${n}|0|${attempt}`).digest().readUInt32BE();
  const n = [...Array(50).keys()].find((roll) => draw(roll, 0) >= faces && draw(roll, 1) < faces);
  expect(rollDice(source, { dice: 1, faces }, 0, n)).toEqual([1 + draw(n, 1)]);
});

test("a record verifies until a roll, the seed or the entropy is changed", () => {
  const moves = [0, 1, 0, 2].map((seat, index) => ({
    seq: index + 1,
    seat,
    dice: rollDice(source, rules, seat, index === 2 ? 1 : 0),
  }));
  const fairness = { ...source, commitment: commitTo(source.seed) };
  const verdict = (changes) => verifyDice({ fairness, rules, moves, ...changes });
  expect(verdict({})).toEqual({ verdict: "fair", rolls: 4 });
  expect(verdict({ moves: moves.with(2, { ...moves[2], dice: [7, 7] }) })).toEqual({
    verdict: "wrong-roll",
    seq: 3,
    expected: moves[2].dice,
  });
  expect(verdict({ fairness: { ...fairness, seed: "f".repeat(64) } }).verdict).toBe("wrong-seed");
  expect(verdict({ fairness: { ...fairness, entropy: ["ab", "", "c0ffee"] } }).verdict).toBe("wrong-roll");
  expect(verdict({ fairness: { ...fairness, seed: null } }).verdict).toBe("sealed");
});
