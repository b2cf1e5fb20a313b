import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { makeBoard } from "@/lib/engine/presets";
import { parseSetup } from "@/lib/engine/setup";
import { WORK_CAP } from "@/lib/odds/budget";
import { onThread } from "@/lib/server/threads/on-thread";
import { enableThreads } from "@/lib/server/threads/pools";
import { compute } from "./compute";
import { checkPlayable } from "./playable";
import { fastestChooser } from "./strategy";
import { runTask } from "./tasks";

const setupOf = (board, rules = {}) => parseSetup({ board, rules }).value;
const large = { name: "analyse", input: { setup: setupOf(makeBoard(1500, { 900: 700 })) } };

// Under node_modules, where the bundle finds the packages that it leaves out.
mkdirSync("node_modules/.cache", { recursive: true });
const folder = mkdtempSync("node_modules/.cache/thread-");

beforeAll(async () => {
  const outfile = join(folder, "thread.mjs");
  await build({
    entryPoints: ["lib/server/threads/work.ts"],
    outfile,
    bundle: true,
    packages: "external",
    format: "esm",
    platform: "node",
  });
  enableThreads(pathToFileURL(outfile));
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

test("large work goes to a thread with a bounded queue, while small work and games go on", async () => {
  const order = [];
  const queued = Array.from({ length: 10 }, () => compute(large, "request").finally(() => order.push("large")));
  expect((await queued.at(-1)).error).toMatchObject({ code: "unavailable", retryAfter: 5 });
  order.length = 0;
  expect((await checkPlayable(setupOf("classic"), 4)).ok).toBe(true);
  expect(order).toEqual([]);

  const choose = await fastestChooser(setupOf(makeBoard(2500, { 2: 2400 }), { dice: 3, faces: 8, choice: "pick-one" }));
  expect(choose({ position: 0, streak: 0, nudgesSpent: 0, charmsSpent: 0 }, { kind: "die", dice: [8, 2, 5] })).toEqual({
    kind: "die",
    die: 1,
  });
  expect(await queued[0]).toEqual(runTask(large, WORK_CAP));
  expect((await Promise.all(queued)).filter((outcome) => outcome.ok)).toHaveLength(8);
}, 60_000);

test("a hostile file is refused from the thread", async () => {
  const outcome = await onThread("readBoardSheets", [{ name: "", text: "[".repeat(256 * 1024), notes: [] }], "request");
  expect(outcome.error.code).toBe("invalid_board");
}, 60_000);

test("work that throws fails alone", async () => {
  await expect(onThread("runWholeTask", { name: "no such task" }, "request")).rejects.toThrow();
  expect((await compute(large, "request")).ok).toBe(true);
}, 60_000);
