import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { db } from "@/db/client";
import { members } from "@/db/schema/members";
import { stories, trackRecords } from "@/db/schema/replays";
import { saveBoard } from "@/lib/server/boards/edit";
import { changeGame } from "@/lib/server/games/change";
import { createGame } from "@/lib/server/games/create";
import { joinByLink } from "@/lib/server/games/invite-link";
import { readLinks } from "@/lib/server/games/links";
import { addRequest, readNextGameState } from "@/lib/server/games/next-game";
import { startGame } from "@/lib/server/games/start";
import { finishNow } from "@/lib/server/games/timekeeping";
import { withFollowUps } from "@/lib/server/platform/follow-ups";
import { removeUser } from "@/lib/server/top/deletion";
import { beginMerge } from "@/lib/server/top/merging";
import { changeProfile } from "@/lib/server/top/profile";
import { advanceClock, withDatabase } from "@/test/database";
import { instantWin, makeUsers, startPlaying } from "@/test/games";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { readReplays, starGame } from "./replays";
import { readProfile } from "./rivalries";
import { searchGames } from "./search";
import { writeDueStories } from "./stories";

withDatabase();

/** The first of the players wins. */
async function win(players, options = {}) {
  const { gameId, roll } = await startPlaying(players, { ...instantWin, ...options });
  await roll();
  await advanceClock(1);
  return gameId;
}

const found = async (viewer, search) => (await must(searchGames(viewer, search))).games.map(({ id }) => id);

test("a search finds one's own games by player, result and words, in any case and as plain text", async () => {
  const [ada, ben, cy] = await makeUsers(3);
  const first = await win([ada, ben], { name: "ÉTÉ 100% Привет" });
  const second = await win([cy, ada], { localPlayers: ["Mia"] });
  await win([ben, cy], { name: "été" });
  const { gameId: open } = await startPlaying([ada, ben], { board: "classic" });
  await must(saveBoard(ada, { name: "Jungle", board: instantWin.board }));
  await must(changeProfile(ben, { name: "Zoë", token: null }));
  for (const [search, ids] of [
    [{ with: ben.username.toUpperCase() }, [open, first]],
    [{ with: "nobody" }, []],
    [{ result: "won" }, [first]],
    [{ result: "lost", with: ben.username }, []],
    [{ q: "пРИВЕТ été" }, [first]],
    [{ q: "%" }, [first]],
    [{ q: "_" }, []],
    [{ q: "mia JUNGLE" }, [second]],
    [{ q: "Classic" }, [open]],
    [{ q: "zoe" }, [open, first]],
    [{ q: "ben" }, []],
  ])
    expect(await found(ada, search), JSON.stringify(search)).toEqual(ids);
});

test("a filter keeps to its pages", async () => {
  const [ada, ben] = await makeUsers(2);
  const oldest = await win([ada, ben]);
  await win([ben, ada]);
  for (let game = 0; game < 20; game++) await win([ada, ben]);
  const { next } = await must(searchGames(ada, { result: "won" }));
  expect(await found(ada, { result: "won", cursor: next })).toEqual([oldest]);
});

test("rivalries count children, follow a new name, and forget someone who is deleted", async () => {
  const [ada, ben] = await makeUsers(2);
  const gameId = await win([ada, ben], { localPlayers: ["Mia"] });
  await readProfile(ada);
  await win([ben, ada], { localPlayers: ["Quentin"] });
  await win([ben, ada]);
  await must(changeProfile(ben, { name: "Benno", token: null }));
  expect(await readProfile(ada)).toMatchObject({
    totals: { games: 3, wins: 1, streak: 0, bestStreak: 1 },
    records: { fastest: { value: 1, gameId, seq: 1 } },
    rivalries: [
      { name: "Benno", games: 3, wins: 1, losses: 2, run: -2 },
      { name: "Mia", wins: 1 },
      { name: "Quentin" },
    ],
  });
  await removeUser(ben.id, { keepName: false });
  while (await writeDueStories());
  const kept = JSON.stringify([
    await db().select().from(members).where(eq(members.userId, ada.id)),
    await db().select().from(trackRecords),
  ]);
  expect(kept).not.toMatch(new RegExp(`quentin|benno|${ben.id}`, "i"));
  expect(await readProfile(ada)).toMatchObject({ totals: { games: 3 }, rivalries: [{ name: "Mia" }] });
});

test("a game of an earlier release gets its story, and a star is one's own", async () => {
  const [ada, ben, cy] = await makeUsers(3);
  const gameId = await win([ada, ben], { name: "Long ago" });
  await db().execute(
    sql`update members set words = null, player_keys = null, board_key = null, stamp = 1 where game_id = ${gameId}`,
  );
  while (await writeDueStories());
  const [{ story }] = await db().select().from(stories).where(eq(stories.gameId, gameId));
  expect(story).toMatchObject({ line: { kind: "close", value: 4 }, luck: [0, 0] });
  await must(starGame(ada, { gameId, starred: true }));
  expect(await codeOf(starGame(cy, { gameId, starred: true }))).toBe("not_found");
  const filters = { starred: "1", q: "ago", from: "2000-01-01", zone: "Asia/Tokyo" } as const;
  expect((await must(readReplays(ada, filters, "en"))).entries).toMatchObject([
    { game: { id: gameId }, starred: true },
  ]);
  expect((await must(readReplays(ben, filters, "en"))).entries).toEqual([]);
});

test("a game with someone new is found while it runs and as soon as it ends, without the worker", async () => {
  const [ada, ben] = [await makeUser("Ada"), await makeUser("Benedict")];
  const { gameId, roll } = await startPlaying([ada, ben], { ...instantWin, name: "Friday" });
  const search = { with: ben.username, q: "friday benedict" };
  expect(await found(ada, search)).toEqual([gameId]);
  await roll();
  expect(await db().select().from(stories).where(eq(stories.gameId, gameId))).toEqual([]);
  expect(await found(ada, { ...search, result: "won" })).toEqual([gameId]);
});

test.each([false, true])("a guest's stars and next-game request survive a merge (both played: %s)", async (both) => {
  const [[ada, ben, heir], guest] = [await makeUsers(3), await makeGuest("Cy")];
  const gameId = (await must(createGame(ada, instantWin))).game.id;
  const token = String((await must(readLinks(ada, { gameId }))).invite);
  for (const player of both ? [guest, heir] : [guest]) await must(joinByLink(player, { token }));
  await must(startGame(ada, { gameId }));
  await must(finishNow(ada, { gameId }));
  await must(starGame(guest, { gameId, starred: true }));
  const { gameId: running } = await startPlaying([ada, ben]);
  await must(changeGame(running, (draft) => addRequest(draft, guest.id)));

  await withFollowUps((tx) => beginMerge(tx, { guestId: guest.id, heirId: heir.id }));
  expect(await readNextGameState(running, heir.id)).toBe("asked");
  expect((await must(readReplays(heir, { starred: "1" }, "en"))).entries).toMatchObject([{ game: { id: gameId } }]);
});
