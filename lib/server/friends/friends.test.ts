import { describe, expect, test } from "vitest";
import { db } from "@/db/client";
import { suspensions } from "@/db/schema/owner";
import type { Person } from "@/lib/server/accounts/person";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { postMessage, readChat } from "@/lib/server/chat/messages";
import { createGame } from "@/lib/server/games/create";
import { joinByLink, previewInvite, setNextGame } from "@/lib/server/games/invite-link";
import { cancelGame, resignGame } from "@/lib/server/games/leaving";
import { readLinks, setLink } from "@/lib/server/games/links";
import { answerNextGame, nextGameNotices } from "@/lib/server/games/next-game";
import { readGame } from "@/lib/server/games/read";
import { offerRematch } from "@/lib/server/games/rematch";
import { startGame } from "@/lib/server/games/start";
import { finishNow } from "@/lib/server/games/timekeeping";
import { readProfile } from "@/lib/server/replays/rivalries";
import { blockPerson, unblockPerson } from "@/lib/server/top/blocks";
import { seatTogether, winAgainst } from "@/test/accounts";
import { makeClass } from "@/test/classes";
import { advanceClock, withDatabase } from "@/test/database";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { befriendByLink, ownFriendLink, previewFriend } from "./friend-link";
import { acceptFriend, dropRequest, removeFriend, requestFriend, setFriendsOnly } from "./friendships";
import { listBlocked, listFriends, suggestInvitees } from "./list";

withDatabase();

const people = (...names: string[]) => Promise.all(names.map((name) => makeUser(name)));
const names = (list: Pick<Person, "name">[]) => list.map(({ name }) => name);
const ask = (from: Viewer, to: Viewer) => requestFriend(from, { username: String(to.username) });
const invite = (host: Viewer, other: Viewer) => createGame(host, { invite: [String(other.username)] });

async function listsOf(viewer: Viewer) {
  const lists = Object.entries(await listFriends(viewer)).filter(([, list]) => list.length > 0);
  return Object.fromEntries(lists.map(([key, list]) => [key, names(list)]));
}

async function befriend(one: Viewer, other: Viewer) {
  await must(ask(one, other));
  await must(acceptFriend(other, { userId: one.id }));
}

describe("a friendship", () => {
  test("is asked for by one, accepted only by the other, and ended by either", async () => {
    const [ada, ben] = await people("Ada", "Ben");
    expect([await must(ask(ada, ben)), await must(ask(ada, ben))]).toEqual(["asked", "asked"]);
    expect(await codeOf(acceptFriend(ada, { userId: ben.id }))).toBe("not_found");
    expect([await listsOf(ada), await listsOf(ben)]).toEqual([{ sent: ["Ben"] }, { received: ["Ada"] }]);
    await must(acceptFriend(ben, { userId: ada.id }));
    expect([await listsOf(ada), await listsOf(ben)]).toEqual([{ friends: ["Ben"] }, { friends: ["Ada"] }]);
    await must(removeFriend(ben, { userId: ada.id }));
    expect([await listsOf(ada), await listsOf(ben)]).toEqual([{}, {}]);
  });

  test("is never ended by a stale Take back or Decline, and a stale button drops no other request", async () => {
    const [ada, ben] = await people("Ada", "Ben");
    await befriend(ada, ben);
    expect(await codeOf(dropRequest(ada, { userId: ben.id, sent: true }))).toBe("wrong_moment");
    expect(await codeOf(dropRequest(ben, { userId: ada.id, sent: false }))).toBe("wrong_moment");
    expect(await listsOf(ada)).toEqual({ friends: ["Ben"] });
    await must(removeFriend(ada, { userId: ben.id }));
    await must(ask(ben, ada));
    await must(removeFriend(ada, { userId: ben.id }));
    await must(dropRequest(ada, { userId: ben.id, sent: true }));
    expect(await listsOf(ada)).toEqual({ received: ["Ben"] });
    await must(dropRequest(ada, { userId: ben.id, sent: false }));
    expect(await listsOf(ada)).toEqual({});
  });

  test("is made when both ask at once", async () => {
    const [ada, ben] = await people("Ada", "Ben");
    await Promise.all([must(ask(ada, ben)), must(ask(ben, ada))]);
    expect(await listsOf(ada)).toEqual({ friends: ["Ben"] });
  });

  test("is not for oneself, nobody or a guest", async () => {
    const ada = await makeUser();
    expect(await codeOf(ask(ada, ada))).toBe("invalid_input");
    expect(await codeOf(requestFriend(ada, { username: "nobody" }))).toBe("unknown_user");
    expect(await codeOf(ask(await makeGuest(), ada))).toBe("forbidden");
  });

  test("is needed to invite someone who has asked for that", async () => {
    const [ada, ben] = await people("Ada", "Ben");
    await must(setFriendsOnly(ada, { friendsOnly: true }));
    await must(ask(ben, ada));
    expect(await codeOf(invite(ben, ada))).toBe("not_invitable");
    await must(acceptFriend(ada, { userId: ben.id }));
    expect(await codeOf(invite(ben, ada))).toBe("ok");
  });
});

describe("a block", () => {
  test("ends the friendship, their invitations, their chat and their way into one's lobbies", async () => {
    const [ada, ben] = await people("Ada", "Ben");
    await befriend(ada, ben);
    const [running, invitation] = [await seatTogether([ben, ada]), (await must(invite(ben, ada))).game.id];
    await must(blockPerson(ada, { userId: ben.id }));

    expect([await listsOf(ada), await listsOf(ben), names(await listBlocked(ada))]).toEqual([{}, {}, ["Ben"]]);
    expect(await codeOf(readGame({ viewer: ada }, invitation))).toBe("not_found");
    expect(await codeOf(invite(ben, ada))).toBe("not_invitable");
    await must(postMessage(ben, { gameId: running, text: "Hello?" }));
    expect(await must(readChat(ada, { gameId: running }))).toMatchObject({ messages: [] });
    const links = await must(readLinks(ada, { gameId: (await must(createGame(ada, {}))).game.id }));
    expect(await codeOf(joinByLink(ben, { token: String(links.invite) }))).toBe("forbidden");
    expect(await suggestInvitees(ada)).toEqual([]);
  });

  test("swallows their requests without telling them, until it is lifted", async () => {
    const [ada, ben] = await people("Ada", "Ben");
    await must(blockPerson(ada, { username: String(ben.username) }));
    expect(await must(ask(ben, ada))).toBe("asked");
    expect([await listsOf(ada), await listsOf(ben)]).toEqual([{}, { sent: ["Ada"] }]);
    expect([await codeOf(acceptFriend(ada, { userId: ben.id })), await codeOf(ask(ada, ben))]).toEqual([
      "not_found",
      "wrong_moment",
    ]);
    await must(unblockPerson(ada, { userId: ben.id }));
    expect([await listsOf(ada), await codeOf(invite(ben, ada))]).toEqual([{}, "ok"]);
  });

  test("by id works on a guest at one's table, and not on a stranger", async () => {
    const [ada, stranger, guest] = [await makeUser(), await makeUser(), await makeGuest()];
    await seatTogether([ada, guest]);
    const codes = await Promise.all([guest, stranger, ada].map(({ id }) => codeOf(blockPerson(ada, { userId: id }))));
    expect(codes).toEqual(["ok", "not_found", "not_found"]);
  });
});

test("the invite field suggests friends, then opponents, guests too, but nobody who only sent an invitation", async () => {
  const [ada, ben, cy, dee, eve] = await people("Ada", "Ben", "Cy", "Dee", "Eve");
  for (const friend of [ben, cy]) await befriend(ada, friend);
  await winAgainst(ada, cy, dee, await makeGuest());
  await must(invite(eve, ada));
  expect((await suggestInvitees(ada)).map(({ name, friend }) => [name, friend])).toEqual([
    ["Cy", true],
    ["Ben", true],
    ["Dee", false],
    ["Guest", false],
  ]);
});

test("a profile counts one's own seat in finished games, and the score against each rival", async () => {
  const [ada, ben, cy, dee] = await people("Ada", "Ben", "Cy", "Dee");
  for (const friend of [ben, dee]) await befriend(ada, friend);
  for (const [winner, ...losers] of [
    [ada, ben],
    [ada, cy],
    [ben, ada],
    [cy, ada, ben],
    [ben, dee],
    [ada, ben],
  ]) {
    await winAgainst(winner, ...losers);
    await advanceClock(1);
  }
  await must(cancelGame(ada, { gameId: await seatTogether([ada, ben]) }));
  await seatTogether([ada, ben]);
  await must(resignGame(cy, { gameId: await seatTogether([ada, cy], { hostPlays: false, localPlayers: ["Child"] }) }));

  const { totals, rivalries } = await readProfile(ada);
  expect(totals).toEqual({ games: 5, wins: 3, streak: 1, bestStreak: 2 });
  expect(rivalries).toMatchObject([
    { name: "Ben", games: 4, wins: 2, losses: 1 },
    { name: "Cy", games: 2, wins: 1, losses: 1 },
  ]);
});

async function lobbyOf(host: Viewer, ...others: Viewer[]) {
  const gameId = (await must(createGame(host, {}))).game.id;
  const token = String((await must(readLinks(host, { gameId }))).invite);
  for (const other of others) await must(joinByLink(other, { token }));
  return { gameId, token };
}

describe("a friend link", () => {
  test("makes friends of any number of people, until it is replaced", async () => {
    const [ada, ben, cy, dee] = await people("Ada", "Ben", "Cy", "Dee");
    const link = await must(ownFriendLink(ada, {}));
    await must(previewFriend(ben, link));
    expect(await listsOf(ada)).toEqual({});
    await must(ask(cy, ada));
    for (const person of [ben, ben, cy]) await must(befriendByLink(person, link));
    expect(await listsOf(ada)).toEqual({ friends: ["Ben", "Cy"] });
    expect(await codeOf(befriendByLink(ada, link))).toBe("invalid_input");

    const next = await must(ownFriendLink(ada, { replacing: link.token }));
    expect(await must(ownFriendLink(ada, { replacing: link.token }))).toEqual(next);
    expect(await codeOf(befriendByLink(dee, link))).toBe("not_found");
    await must(befriendByLink(dee, next));
  });

  test("gets round no block and no suspension", async () => {
    const [ada, ben, cy] = await people("Ada", "Ben", "Cy");
    const link = await must(ownFriendLink(ada, {}));
    await must(blockPerson(ada, { username: String(ben.username) }));
    await must(blockPerson(cy, { username: String(ada.username) }));
    expect(await codeOf(befriendByLink(ben, link))).toBe("not_found");
    expect(await codeOf(befriendByLink(cy, link))).toBe("wrong_moment");
    await db().insert(suspensions).values({ userId: ada.id });
    expect(await codeOf(previewFriend(null, link))).toBe("not_found");
  });
});

describe("people you have played with", () => {
  test("can be invited by id, guests too, unless they take no invitation from you", async () => {
    const [ada, shy, cross, banned, stranger] = await people("Ada", "Shy", "Cross", "Banned", "Stranger");
    const gran = await makeGuest("Gran");
    await must(startGame(ada, await lobbyOf(ada, gran, shy, cross, banned)));
    await must(setFriendsOnly(shy, { friendsOnly: true }));
    await must(blockPerson(cross, { userId: ada.id }));
    await db().insert(suspensions).values({ userId: banned.id });

    expect(names(await suggestInvitees(ada))).toEqual(["Gran"]);
    expect(names((await must(createGame(ada, { inviteIds: [gran.id] }))).game.invited)).toEqual(["Gran"]);
    for (const { id } of [shy, cross, banned, stranger, { id: "no id" }])
      expect(await codeOf(createGame(ada, { inviteIds: [id] }))).toBe("not_invitable");
  });

  test("never include a pupil, whether from a lesson or from another game", async () => {
    const [teacher] = await people("Teacher");
    const room = await makeClass(["Mia", "Leo"], teacher);
    const [mia, leo] = [await room.tap("Mia"), await room.tap("Leo")];
    await room.start();
    expect([await suggestInvitees(teacher), await suggestInvitees(leo)]).toEqual([[], []]);
    await lobbyOf(teacher, mia);
    expect(await suggestInvitees(teacher)).toEqual([]);
  });
});

describe("someone who opens an invitation late", () => {
  test("can watch from the start on, while the link is on", async () => {
    const [ada, ben] = await people("Ada", "Ben");
    const { gameId, token } = await lobbyOf(ada, ben);
    const watch = () => readGame({ viewer: null, watch: token }, gameId);
    expect(await codeOf(watch())).toBe("not_found");
    await must(startGame(ada, { gameId }));
    expect((await must(watch())).status).toBe("playing");
    await must(setLink(ada, { gameId, kind: "invite", on: false }));
    expect(await codeOf(watch())).toBe("not_found");
  });

  test("is invited to the rematch, unless they withdrew or the host refused or blocked them", async () => {
    const [ada, ben, unwanted, blocked, fickle] = await people("Ada", "Ben", "Unwanted", "Blocked", "Fickle");
    const cy = await makeGuest("Cy");
    const { gameId, token } = await lobbyOf(ada, ben);
    await must(startGame(ada, { gameId }));
    for (const person of [unwanted, cy, cy, blocked, fickle]) await must(setNextGame(person, { token, on: true }));
    await must(setNextGame(fickle, { token, on: false }));
    await must(blockPerson(ada, { username: String(blocked.username) }));
    const notices = await nextGameNotices(ada);
    expect(names(notices).sort()).toEqual(["Cy", "Unwanted"]);

    await must(
      answerNextGame(ada, { id: String(notices.find(({ name }) => name === "Unwanted")?.id), welcome: false }),
    );
    for (const on of [false, true]) await must(setNextGame(unwanted, { token, on }));
    await must(finishNow(ada, { gameId }));
    const rematch = (await must(offerRematch(ben, { gameId }))).game;
    expect(names(rematch.invited)).toEqual(["Ben", "Ada", "Cy"]);
    expect((await must(previewInvite(cy, { token }))).rematchId).toBe(rematch.id);
    expect(await nextGameNotices(ada)).toEqual([]);
  });
});
