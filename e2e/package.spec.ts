import { execFile } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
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
const run = (file: string, args: string[], env = {}) =>
  promisify(execFile)(file, args, { env: { ...process.env, ...outsideNpm, ...env } });

/** There may be no container engine, so the image's own steps are run here. */
const [buildStage = "", imageStage = ""] = readFileSync("Dockerfile", "utf8")
  .split(/^FROM .*/m)
  .slice(1);
const steps = (stage: string, word: string) => stage.match(new RegExp(`(?<=^${word} ).*`, "gm")) ?? [];
const commandIn = (word: string): string[] => JSON.parse(String(steps(imageStage, word)[0]?.match(/\[.*/)));

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => !lstatSync(join(folder, name)).isDirectory());
}

test.skip(!process.env.CI, "It needs the npm registry. Set CI=true to run it");

test("the tarball installs elsewhere, and a game played from it carries on in what the Dockerfile makes of it", async ({
  newPage,
  newServer,
  afterwards,
  browserErrors,
}) => {
  test.setTimeout(600_000);
  const { path: home, remove } = temporaryFolder();
  afterwards(remove);
  const [pack = "", install = "", trim = "", ...unknown] = steps(buildStage, "RUN");
  expect(unknown).toEqual([]);
  for (const step of [pack, install]) await run("sh", ["-c", step], { APP: home });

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
  await run("sh", ["-c", trim], { APP: home });
  const [healthCheck = "", ...healthArgs] = commandIn("HEALTHCHECK");
  const inImage = {
    ...settings,
    PORT: server.port,
    DATA_DIR: join(home, ".data"),
    PATH: `${home}/node_modules/.bin:${process.env.PATH}`,
  };
  await expect(run(healthCheck, healthArgs, inImage)).rejects.toMatchObject({ code: 1 });
  await newServer(inImage, { command: commandIn("ENTRYPOINT"), cwd: inImage.DATA_DIR });
  await run(healthCheck, healthArgs, inImage);
  await openGame(page, game.id, server.url);
  await playToTheEnd([page]);
  await expect(victory(page)).toContainText(ada.username);

  // A board this large is worked out on a thread, which has a file of its own.
  expect((await ada.api.post("/analysis", { board: { size: 2500, jumps: [] } })).rolls.min).toBe(417);
  expect(existsSync(join(home, ".data/database"))).toBe(true);
  expect(filesIn(installed)).toEqual(shipped);
});
