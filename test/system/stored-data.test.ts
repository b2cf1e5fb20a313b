// Each folder in test/fixtures is what one release wrote. Every later release has to open it and play on.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readBackupFile } from "@/db/backup/file";
import { loadBackup } from "@/db/backup/load";
import { openEmbedded } from "@/db/embedded";
import { dropSchema } from "@/db/migrations";
import { openPostgres } from "@/db/postgres";
import { apiClient, PASSWORD, playOn } from "@/test/api";
import { migrations } from "@/test/database";
import { runCommand } from "@/test/processes/server";
import { audit } from "./support/audit";
import { databases, serverOn } from "./support/stage";

async function signIn(origin: string, username: string) {
  const { token } = await apiClient(origin).post("/tokens", { username, password: PASSWORD });
  const api = apiClient(origin, token);
  return { id: (await api.get("/me")).user.id, token, api };
}

async function restore(file: string, settings) {
  expect(await runCommand(["restore", file, "--force"], settings)).toMatchObject({ code: 0 });
}

/** Leaves the database as the release did, at its last migration, for the server to upgrade when it starts. */
async function leaveAsReleased(file: string, { DATABASE_URL, DATA_DIR }) {
  const backup = await readBackupFile(file, () => {});
  const { db, close } = DATABASE_URL ? openPostgres(DATABASE_URL) : await openEmbedded(DATA_DIR);
  await dropSchema(db, migrations);
  await loadBackup(db, backup, migrations.slice(0, backup.header.schema)).finally(close);
}

const releases = readdirSync("test/fixtures").sort();
const [embedded, postgres = embedded] = databases;
const quickWays = [
  { ...postgres, how: "restored into", arrive: restore },
  { ...embedded, how: "upgraded in", arrive: leaveAsReleased },
];
const otherWays = [
  { ...embedded, how: "restored into", arrive: restore },
  { ...postgres, how: "upgraded in", arrive: leaveAsReleased },
];

test("the released migrations are as they were released", () => {
  expect(migrations.slice(0, 5).map(({ hash }) => hash.slice(0, 12))).toEqual([
    "61480611bc6d",
    "faf554fa4a91",
    "3f3662b8d364",
    "6bd031ebbd3f",
    "c2a77b15ef95",
  ]);
});

describe.for(releases)("what release %s stored", (release) => {
  const path = (name: string) => `test/fixtures/${release}/${name}`;
  const json = (name: string) => JSON.parse(readFileSync(path(name), "utf8"));

  const ways = release === releases.at(-1) ? [...quickWays, ...otherWays] : quickWays;

  test.for(ways)("is $how $name, and plays on", async ({ fresh, arrive }) => {
    const settings = await fresh();
    await arrive(path("family.backup"), settings);
    const { url } = await serverOn(settings);
    const [ada, ben] = await Promise.all([signIn(url, "Ada"), signIn(url, "Ben")]);

    const exported = json("game.json");
    expect(await ada.api.get(`/games/${exported.id}/export`)).toMatchObject(exported);

    if (existsSync(path("account.json"))) {
      // Sessions come and go.
      const { sessions: _, games: played, ...account } = json("account.json");
      const now = await ada.api.get("/me/export");
      expect(now).toMatchObject(account);
      for (const game of played) expect(now.games.find(({ id }) => id === game.id)).toMatchObject(game);
    }

    const { games } = await ada.api.get("/games");
    const running = games.filter(({ status }) => status === "playing");
    expect(running.length).toBeGreaterThan(0);
    for (const { id } of running) {
      const { seats } = (await ada.api.get(`/games/${id}`)).game;
      const holders = seats.map(({ userId }) => (userId === ben.id ? ben : ada));
      expect((await playOn(holders, id)).status).toBe("finished");
    }
    const lobby = games.find(({ status }) => status === "lobby");
    const { game: joined } = await ben.api.post(`/games/${lobby.id}/join`);
    expect(joined.seats).toContainEqual(expect.objectContaining({ userId: ben.id, name: "Ben" }));
    await audit(ada.api, [exported.id, ...running.map(({ id }) => id)]);

    const { size, jumps } = json("board.json");
    for (const name of ["board.json", "board.csv"]) {
      const request = {
        method: "POST",
        headers: { authorization: `Bearer ${ada.token}` },
        body: readFileSync(path(name)),
      };
      const read = await (await fetch(`${url}/api/v1/boards/parse`, request)).json();
      expect(read).toMatchObject({ board: { size, jumps }, notes: [] });
    }
  });

  test("its exported game verifies", async () => {
    expect(await runCommand(["verify", path("game.json")])).toEqual({
      code: 0,
      output: expect.stringContaining(`Verified ${json("game.json").moves.length} moves`),
    });
  });
});
