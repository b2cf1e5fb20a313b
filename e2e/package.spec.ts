import { execFile } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { signUp, startGame } from "@/test/api";
import { temporaryFolder } from "@/test/processes/server";
import { signIn, test } from "./support/fixtures";
import { openGame, playToTheEnd, quickPhone, rollButton, shortGame, victory } from "./support/play";

// As in a person's own terminal, without what `npm test` hands down about this checkout.
const outsideNpm = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(npm_(config_local_prefix|package|lifecycle|command)|INIT_CWD|NODE_ENV)/.test(name))
    .map((name) => [name, undefined]),
);
const npm = (cwd: string, ...args: string[]) =>
  promisify(execFile)("npm", args, { cwd, env: { ...process.env, ...outsideNpm } });

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => !lstatSync(join(folder, name)).isDirectory());
}

test.skip(!process.env.CI, "It needs the npm registry. Set CI=true to run it");

test("the tarball installs elsewhere, and a game played from it survives a restart", async ({
  newPage,
  newServer,
  afterwards,
  browserErrors,
}) => {
  test.setTimeout(600_000);
  const { path: home, remove } = temporaryFolder();
  afterwards(remove);
  const tarball = (await npm(".", "pack", "--silent", "--pack-destination", home)).stdout.trim();
  writeFileSync(join(home, "package.json"), "{}");
  await npm(home, "install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`);

  const installed = join(home, "node_modules/snakes-and-ladders");
  const shipped = filesIn(installed);
  const own = shipped.filter((name) => !name.startsWith("node_modules"));
  expect(own.filter((name) => /^(test|\.data|\.env$|\.next\/(cache|dev))|\.(backup|map)$/.test(name))).toEqual([]);
  expect(own.filter((name) => readFileSync(join(installed, name)).includes(`${process.cwd()}/`))).toEqual([]);
  expect(own.filter((name) => readFileSync(join(installed, name)).includes(`"${process.cwd()}"`))).toEqual([]);

  const how = { command: ["npx", "--no", "snakes-and-ladders"], cwd: home };
  const settings = { ...outsideNpm, DATA_DIR: "", DATABASE_URL: "" };
  const server = await newServer(settings, how);
  const ada = await signUp(server.url);
  const game = await startGame([ada], shortGame);
  const page = await newPage(quickPhone);
  await signIn(page, ada, server.url);
  await openGame(page, game.id, server.url);
  await rollButton(page).click();
  await expect.poll(async () => (await ada.api.get(`/games/${game.id}`)).game.lastSeq).toBe(1);

  browserErrors.allow(/net::ERR_/);
  await server.stop();
  await newServer({ ...settings, PORT: server.port }, how);
  await openGame(page, game.id, server.url);
  await playToTheEnd([page]);
  await expect(victory(page)).toContainText(ada.username);

  // A board this large is worked out on a thread, which has a file of its own.
  expect((await ada.api.post("/analysis", { board: { size: 2500, jumps: [] } })).rolls.min).toBe(417);
  expect(existsSync(join(home, ".data/database"))).toBe(true);
  expect(filesIn(installed)).toEqual(shipped);
});
