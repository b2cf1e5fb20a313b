import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, isNull, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { games } from "@/db/schema/games";
import { pushSubscriptions } from "@/db/schema/notifications";
import { gameFileSchema } from "@/lib/contracts/game-file";
import { DAY, limits } from "@/lib/contracts/limits";
import type { Result } from "@/lib/contracts/result";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { endSession } from "@/lib/server/accounts/sessions";
import { signIn } from "@/lib/server/accounts/sign-in";
import { signUp } from "@/lib/server/accounts/sign-up";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { saveBoard } from "@/lib/server/boards/edit";
import { postMessage, readChat } from "@/lib/server/chat/messages";
import { saveDeck } from "@/lib/server/decks/edit";
import { requestFriend } from "@/lib/server/friends/friendships";
import { createGame } from "@/lib/server/games/create";
import { invitePeople } from "@/lib/server/games/invitations";
import { readGame } from "@/lib/server/games/read";
import { rollSeat } from "@/lib/server/games/rolls";
import { failureFor } from "@/lib/server/platform/guard";
import { removeIdleGuests } from "@/lib/server/worker/clean-up";
import { isSignedIn, makeAccount, newCredentials, newVisitor, seatTogether, winAgainst } from "@/test/accounts";
import { advanceClock, withDatabase } from "@/test/database";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { deleteAccount, removeUser } from "./deletion";
import { exportAccount } from "./export";
import { changeProfile, upgradeGuest } from "./profile";

withDatabase();

const gameAs = (viewer: Viewer, gameId: string) => must(readGame({ viewer }, gameId));
const namesIn = async (viewer: Viewer, gameId: string) => (await gameAs(viewer, gameId)).seats.map(({ name }) => name);
const exists = async ({ id }: Viewer) => (await db().$count(users, eq(users.id, id))) === 1;

/** Looks in every table that there is, so that one added later can't be forgotten. */
async function tablesThatMention(text: string) {
  const tables = await db()
    .select({ name: sql<string>`tablename` })
    .from(sql`pg_tables`)
    .where(sql`schemaname = 'public'`);
  const found: string[] = [];
  for (const { name } of tables) {
    if (await db().$count(sql`${sql.identifier(name)} as t`, sql`strpos(t::text, ${text}) > 0`)) found.push(name);
  }
  return found;
}

describe("deleting an account", () => {
  test("while it is invited and creates games, fails no request and leaves no name or hostless lobby", async () => {
    for (let round = 0; round < 4; round++) {
      const name = `Leaver${round}x`;
      const [leaver, host] = [await makeUser(name), await makeUser()];
      const invite = [String(leaver.username)];
      const outcomes = new Set<string>();
      let leaving = true;
      async function keepTrying(attempt: () => Promise<Result<unknown>>, most: number) {
        for (let tries = 0; tries < most && leaving; tries++) outcomes.add(await codeOf(attempt().catch(failureFor)));
      }
      const inviteLater = async () =>
        invitePeople(host, { gameId: (await must(createGame(host, {}))).game.id, invite });
      await Promise.all([
        keepTrying(() => createGame(host, { invite }), 20),
        keepTrying(inviteLater, 20),
        keepTrying(() => createGame(leaver, {}), 1 + round),
        sleep(round * 4)
          .then(() => removeUser(leaver.id, { keepName: false }))
          .then(() => (leaving = false)),
      ]);
      expect(["ok", "not_invitable", "unknown_user"]).toEqual(expect.arrayContaining([...outcomes]));
      expect(await tablesThatMention(name)).toEqual([]);
    }
    expect(await db().$count(games, and(eq(games.status, "lobby"), isNull(games.hostId)))).toBe(0);
  });

  test("needs the password", async () => {
    const ada = await makeAccount();
    expect(await codeOf(deleteAccount(ada.viewer, {}))).toBe("invalid_input");
    expect(await codeOf(deleteAccount(ada.viewer, { password: "not it" }))).toBe("wrong_credentials");
    expect(await isSignedIn(ada)).toBe(true);
  });

  test("leaves no trace of the person, while their games survive and go on", async () => {
    const [ada, ben, cy] = [await makeAccount(), await makeUser("Ben"), await makeUser("Cy")];
    const [over, running] = [await winAgainst(ada.viewer, ben), await seatTogether([ada.viewer, ben, cy])];
    await must(createGame(ada.viewer, { invite: [String(ben.username)] }));
    await must(createGame(ben, { invite: [ada.username] }));
    await must(requestFriend(ada.viewer, { username: String(cy.username) }));
    for (const speaker of [ada.viewer, ben]) await must(postMessage(speaker, { gameId: running, text: "Hello" }));
    expect(await tablesThatMention(ada.viewer.id)).toEqual(expect.arrayContaining(["users", "seats", "messages"]));

    await must(deleteAccount(ada.viewer, ada));

    expect([await tablesThatMention(ada.viewer.id), await tablesThatMention(ada.username)]).toEqual([[], []]);
    expect(await gameAs(ben, over)).toMatchObject({
      winners: [0],
      seats: [{ name: "Deleted player" }, { name: "Ben" }],
    });
    expect(await gameAs(ben, running)).toMatchObject({ status: "playing", toMove: [1], host: { name: "Ben" } });
    await must(rollSeat(ben, { gameId: running, seat: 1, n: 0 }));
    expect((await must(readChat(cy, { gameId: running }))).messages.map(({ name }) => name)).toEqual(["Ben"]);
    expect(await codeOf(signIn(newVisitor(), ada))).toBe("wrong_credentials");
    const namesake = await must(signUp(newVisitor(), ada));
    expect(await codeOf(readGame(namesake, over))).toBe("not_found");
  });
});

describe("a guest", () => {
  test("who adds a username keeps their name and games, and can't do it twice", async () => {
    const [ben, gran] = [await makeUser("Ben"), await makeGuest("Gran")];
    const gameId = await seatTogether([ben, gran]);
    const credentials = newCredentials();
    const upgrade = (change = {}) => codeOf(upgradeGuest(gran, newVisitor(), { ...credentials, ...change }));
    expect(await upgrade({ username: ben.username })).toBe("username_taken");
    expect([await upgrade(), await upgrade(newCredentials())]).toEqual(["ok", "wrong_moment"]);
    const { viewer } = await must(signIn(newVisitor(), credentials));
    expect((await gameAs(viewer, gameId)).seats[1]).toMatchObject({ name: "Gran", kind: "user", userId: viewer.id });
    await must(changeProfile(viewer, { name: "Granny", token: null }));
    expect(await namesIn(ben, gameId)).toEqual(["Ben", "Granny"]);
  });

  test("who had no name takes the username, and their browser keeps its alerts", async () => {
    const guest = await makeGuest(UNNAMED_GUEST);
    const device = { endpoint: "https://push.example/1", p256dh: "", auth: "", userId: guest.id };
    await db()
      .insert(pushSubscriptions)
      .values({ ...device, sessionId: guest.sessionId });
    const { viewer } = await must(upgradeGuest(guest, newVisitor(), newCredentials()));
    await endSession(guest, guest.sessionId);
    expect(viewer.name).toBe(viewer.username);
    expect(await db().select().from(pushSubscriptions)).toMatchObject([{ sessionId: viewer.sessionId }]);
  });

  test("is tidied away only after the stated time with nothing left to play, and keeps their name in replays", async () => {
    const ben = await makeUser("Ben");
    const [done, playing, lately] = [await makeGuest("Done"), await makeGuest(), await makeGuest()];
    const [drawer, writer] = [await makeGuest(), await makeGuest()];
    await must(saveBoard(drawer, { name: "Mine", board: { size: 9, jumps: [] } }));
    await must(saveDeck(writer, { name: "Mine", cards: [{ prompt: "cat", right: ["chat"], wrong: [] }] }));
    const gameId = await winAgainst(ben, done);
    await seatTogether([ben, playing]);
    await advanceClock((limits.guestDays - 1) * DAY);
    await removeIdleGuests();
    expect(await exists(done)).toBe(true);

    await winAgainst(ben, lately);
    await advanceClock(2 * DAY);
    await removeIdleGuests();
    expect(await Promise.all([done, playing, lately, ben].map(exists))).toEqual([false, true, true, true]);
    expect(await Promise.all([drawer, writer].map(exists))).toEqual([true, true]);
    expect(await namesIn(ben, gameId)).toEqual(["Ben", "Done"]);
  });
});

describe("the download of all one's data", () => {
  async function download(viewer: Viewer) {
    let text = "";
    for await (const piece of await must(exportAccount(viewer))) text += piece;
    return { text, file: JSON.parse(text) };
  }

  test("is whole for someone who has done nothing", async () => {
    expect((await download(await makeGuest("New"))).file).toMatchObject({
      version: 1,
      account: { name: "New" },
      games: [],
    });
  });

  test("holds their games and their own words, and no secret", async () => {
    const [ada, ben] = [await makeAccount(), await makeUser("Ben")];
    const games = [await winAgainst(ada.viewer, ben), await seatTogether([ada.viewer, ben])];
    await seatTogether([ben]);
    await must(postMessage(ada.viewer, { gameId: games[1], text: '=1+1 "mine"' }));
    await must(postMessage(ben, { gameId: games[1], text: "not hers" }));

    const { text, file } = await download(ada.viewer);
    const files = gameFileSchema.array().parse(file.games);
    expect(files.map(({ id, fairness }) => [id, fairness.seed !== null])).toEqual([
      [games[0], true],
      [games[1], false],
    ]);
    expect(file.messages).toMatchObject([{ text: '=1+1 "mine"' }]);
    expect(text).not.toMatch(/argon2|hash|secret|not hers/i);
  });
});
