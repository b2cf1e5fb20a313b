import { expect, test } from "vitest";
import { parseInput } from "./input";
import { setupInput } from "./setup";

test("a long list of wrong items is refused at the first", () => {
  let looks = 0;
  const wrong = new Proxy({}, { get: () => void looks++ });
  const refused = parseInput(setupInput, { board: { size: 100, jumps: Array(80_000).fill(wrong) } });
  expect(refused).toMatchObject({ error: { code: "invalid_board" } });
  expect(looks).toBeLessThan(100);
});
