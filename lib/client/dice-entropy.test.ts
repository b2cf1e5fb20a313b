import { afterEach, expect, test, vi } from "vitest";
import { diceReceipt, entropyFor } from "./dice-entropy";

afterEach(() => vi.unstubAllGlobals());

const game = (id: string, commitment: string) => ({ id, fairness: { commitment } });

test("a retry sends the same entropy, and a commitment that changes can't replace the one first seen", () => {
  const stored = new Map();
  vi.stubGlobal("window", { localStorage: { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) } });
  const entropy = entropyFor(game("a", "first"));
  expect(entropyFor(game("a", "second"))).toBe(entropy);
  expect(diceReceipt("a")).toEqual({ commitment: "first", entropy });
  expect(entropyFor(game("b", "first"))).not.toBe(entropy);
});

test("a browser that refuses storage still adds entropy", () => {
  vi.stubGlobal("window", {});
  expect(entropyFor(game("a", "first"))).toMatch(/^[0-9a-f]{32}$/);
  expect(diceReceipt("a")).toBeNull();
});
