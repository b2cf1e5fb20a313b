// Each folder in test/fixtures is what one release wrote. Every later release has to open it and play on.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { readBackupFile } from "@/db/backup/file";
import { loadBackup } from "@/db/backup/load";
import type { Database } from "@/db/client";
import { openEmbedded } from "@/db/embedded";
import { dropSchema } from "@/db/migrations";
import { openPostgres } from "@/db/postgres";
import { apiClient, PASSWORD, playOn } from "@/test/api";
import { migrations } from "@/test/database";
import { runCommand } from "@/test/processes/server";
import { audit } from "./support/audit";
import { asToday, expectSameReplies, expectSiteRules, playOnInGroups } from "./support/filled-site";
import { databases, serverOn } from "./support/stage";

async function signIn(origin: string, username: string) {
  const { token } = await apiClient(origin).post("/tokens", { username, password: PASSWORD });
  const api = apiClient(origin, token);
  return { id: (await api.get("/me")).user.id, token, api };
}

function open({ DATABASE_URL, DATA_DIR }) {
  return DATABASE_URL ? openPostgres(DATABASE_URL) : openEmbedded(DATA_DIR);
}

/** The clock runs on from the moment of the backup, so that its lessons, seasons and tokens haven't run out. */
async function turnClockBack(db: Database, file: string) {
  const { header, batches } = await readBackupFile(file, () => {});
  // Reading to the end closes the file.
  for await (const _batch of batches);
  const then = `now() - interval '${Date.now() - Date.parse(header.createdAt)} milliseconds'`;
  await db.execute(
    sql.raw(`create or replace function app_now() returns timestamptz language sql stable
             as $$ select date_trunc('milliseconds', ${then}) $$`),
  );
}

async function restore(file: string, settings) {
  expect(await runCommand(["restore", file, "--force"], settings)).toMatchObject({ code: 0 });
  const { db, close } = await open(settings);
  await turnClockBack(db, file).finally(close);
}

/** Leaves the database as the release did, at its last migration, for the server to upgrade when it starts. */
async function leaveAsReleased(file: string, settings) {
  const backup = await readBackupFile(file, () => {});
  const { db, close } = await open(settings);
  try {
    await dropSchema(db, migrations);
    await loadBackup(db, backup, migrations.slice(0, backup.header.schema));
    await turnClockBack(db, file);
  } finally {
    await close();
  }
}

const releases = readdirSync("test/fixtures").sort();
const [embedded, postgres = embedded] = databases;
const [restored, upgraded] = [
  { how: "restored into", arrive: restore },
  { how: "upgraded in", arrive: leaveAsReleased },
];
const allWays = [
  { ...restored, ...embedded },
  { ...upgraded, ...postgres },
  { ...upgraded, ...embedded },
  { ...restored, ...postgres },
];

test("the released migrations are as they were released", () => {
  expect(migrations.slice(0, 33).map(({ hash }) => hash.slice(0, 12))).toEqual([
    "61480611bc6d",
    "faf554fa4a91",
    "3f3662b8d364",
    "6bd031ebbd3f",
    "c2a77b15ef95",
    "2342d431db18",
    "8e91a21d7816",
    "a9e847f33674",
    "0f7d56ab1da9",
    "b0b64d6ad20d",
    "a673d5be3aa8",
    "2311c5c0c402",
    "0dc6fcc84bad",
    "c9a6eef3cc4c",
    "d9a819c956c2",
    "3636a199a62c",
    "5b724289bcb1",
    "7a949c897e92",
    "c3f7eef88e64",
    "889e6d5662ef",
    "e355c39cd60e",
    "5b41a28b16ee",
    "88477fda8b78",
    "6065d7d09d8a",
    "fec4cb6c16cd",
    "3c7b378fda71",
    "1b9c46a87f86",
    "b40bcf6989e9",
    "f55c7d93dbb6",
    "b57012447277",
    "c30b9d197821",
    "2fcd6fb3c54a",
    "a506984fb579",
  ]);
});

describe.for(releases)("what release %s stored", (release) => {
  const path = (name: string) => `test/fixtures/${release}/${name}`;
  const json = (name: string) => JSON.parse(readFileSync(path(name), "utf8"));

  const hasGroups = existsSync(path("site.json"));
  // A restore runs the migrations too, so one way is enough for a release, and a whole site's goes on both databases.
  const turn = releases.indexOf(release);
  const ways = (hasGroups ? [turn, turn + 1] : [turn]).map((index) => allWays[index % allWays.length]);

  test.for(ways)("is $how $name, and plays on", async ({ fresh, arrive }) => {
    const settings = await fresh();
    await arrive(path("family.backup"), settings);
    const { url } = await serverOn(settings);
    const [ada, ben] = await Promise.all([signIn(url, "Ada"), signIn(url, "Ben")]);

    const exported = json("game.json");
    expect(await ada.api.get(`/games/${exported.id}/export`)).toMatchObject(exported);

    if (existsSync(path("account.json"))) {
      // Sessions come and go.
      const {
        sessions: _,
        games: played,
        ...account
      } = JSON.parse(readFileSync(path("account.json"), "utf8"), asToday);
      const now = await ada.api.get("/me/export");
      expect(now).toMatchObject(account);
      for (const game of played) expect(now.games.find(({ id }) => id === game.id)).toMatchObject(game);
    }

    if (hasGroups) {
      await expectSameReplies(url, path);
      await expectSiteRules(url);
    }

    const { games } = await ada.api.get("/games");
    const running = games.filter(({ status }) => status === "playing");
    expect(running.length).toBeGreaterThan(0);
    for (const { id } of running) {
      const { seats } = (await ada.api.get(`/games/${id}`)).game;
      const holders = seats.map(({ userId }) => (userId === ben.id ? ben : ada));
      expect((await playOn(holders, id)).status).toBe("finished");
    }
    // A whole site's rematch is started further down. The oldest fixture's only lobby is a rematch.
    const lobby = games.find(({ status, rematchOf }) => status === "lobby" && !(hasGroups && rematchOf));
    const { game: joined } = await ben.api.post(`/games/${lobby.id}/join`);
    expect(joined.seats).toContainEqual(expect.objectContaining({ userId: ben.id, name: "Ben" }));
    await audit(ada.api, [exported.id, ...running.map(({ id }) => id)]);
    if (hasGroups) await playOnInGroups(url, path);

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
