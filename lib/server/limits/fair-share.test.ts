import { expect, test } from "vitest";
import { inFairTurn } from "./fair-share";

const share = { part: 1 / 10, burstMs: 0 };

test("someone with a pile of work doesn't keep a newcomer behind it, and their own stays in order", async () => {
  const done = [];
  const ask = (who: string, piece: number) => inFairTurn(who, share, async () => done.push(`${who} ${piece}`));
  await Promise.all([...[1, 2, 3, 4].map((piece) => ask("hog", piece)), ask("newcomer", 1)]);
  expect(done).toEqual(["hog 1", "newcomer 1", "hog 2", "hog 3", "hog 4"]);
});

test("work that fails or never ends doesn't hold up its owner's next", async () => {
  await expect(inFairTurn("ada", share, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  void inFairTurn("ada", share, () => new Promise(() => {}));
  expect(await inFairTurn("ada", share, async () => "next")).toBe("next");
});

test("heavy work leaves the thread free before its owner's next, even with plenty of their share left", async () => {
  const plenty = { part: 1 / 2, burstMs: 60_000 };
  const done = [];
  const heavy = inFairTurn("ben", plenty, async () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    setTimeout(() => done.push("a roll that takes several turns of the loop"), 5);
  });
  await Promise.all([heavy, inFairTurn("ben", plenty, async () => done.push("ben's next"))]);
  expect(done).toEqual(["a roll that takes several turns of the loop", "ben's next"]);
});
