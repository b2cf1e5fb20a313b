import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { blocks, friendships } from "@/db/schema/friends";
import { games, seats as seatRows } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { DAY } from "@/lib/contracts/limits";
import { usualToken } from "@/lib/contracts/tokens";
import { postMessage, readChat, setChat } from "@/lib/server/chat/messages";
import { inEnglish } from "@/lib/server/i18n/translator";
import { noticeFor } from "@/lib/server/notifications/notices";
import { blockPerson } from "@/lib/server/top/blocks";
import { advanceClock, migrations, withDatabase } from "@/test/database";
import { instantWin, makeUsers, readTotals, startPlaying } from "@/test/games";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { answerClaim } from "./claims";
import { createGame } from "./create";
import { invitePeople, joinGame, withdrawInvitation } from "./invitations";
import { claimSeat, joinByLink, previewInvite } from "./invite-link";
import { readLastGame } from "./last-game";
import { cancelGame, declineGame, removePlayer, resignGame } from "./leaving";
import { readLinks, setLink } from "./links";
import { listGames, readWaiting } from "./list";
import { loadGame } from "./load";
import { pauseGame } from "./pausing";
import { forgetPlayer, refreshSeats } from "./players";
import { gameIdOfLink, readGame } from "./read";
import { offerRematch } from "./rematch";
import { rollSeat } from "./rolls";
import { addBot, addLocalPlayer, pickToken, renamePlayer } from "./seats";
import { changeSettings } from "./settings";
import { startGame } from "./start";

withDatabase();

const names = ({ game }) => game.seats.map((seat) => seat.name);

async function openLobby(host, options = {}) {
  const { game } = await must(createGame(host, options));
  return { game, gameId: game.id, token: (await must(readLinks(host, { gameId: game.id }))).invite };
}

describe("invitations", () => {
  test("names are read as people type them, and seats go to the host, people as they joined, then bots", async () => {
    const [ada, ben, cy] = await makeUsers(3);
    const { gameId, game } = await openLobby(ada, {
      invite: [` @${ben.username.toUpperCase()}, ${cy.username};${ben.username} ${ada.username}`],
      bots: 1,
    });
    expect(game.invited.map(({ name }) => name)).toEqual(["Ben", "Cy"]);
    await must(joinGame(cy, { gameId, entropy: "0c" }));
    expect((await startGame(ada, { gameId })).error).toMatchObject({
      code: "waiting_for_players",
      values: { names: ["Ben"] },
    });
    await must(joinGame(ben, { gameId, entropy: "0b" }));
    await must(joinGame(ben, { gameId, entropy: "ff" }));
    const started = await must(startGame(ada, { gameId, entropy: "0a" }));
    expect([names(started), started.game.fairness.entropy]).toEqual([
      ["Ada", "Cy", "Ben", "Pip"],
      ["0a", "0c", "0b", ""],
    ]);
  });

  test("“and” between two names is no name", async () => {
    const [ada, ben, cy] = await makeUsers(3);
    const { game } = await openLobby(ada, { invite: [`${ben.username} and @${cy.username}`] });
    expect(game.invited.map(({ name }) => name)).toEqual(["Ben", "Cy"]);
    expect(await codeOf(createGame(ada, { invite: [ben.username, "and", cy.username] }))).toBe("unknown_user");
  });

  test("the host sees who declined, until they are invited again", async () => {
    const [ada, ben, cy] = await makeUsers(3);
    const { gameId } = await openLobby(ada, { invite: [ben.username, cy.username] });
    await must(declineGame(cy, { gameId }));
    const { game } = await must(declineGame(ben, { gameId }));
    expect(game.declined.map(({ name }) => name)).toEqual(["Cy", "Ben"]);
    expect(await must(readGame({ viewer: ada }, gameId))).toEqual(game);
    expect((await must(invitePeople(ada, { gameId, invite: [cy.username] }))).game.declined).toMatchObject([
      { name: "Ben" },
    ]);
  });

  test("whoever you block leaves your lobbies and can't be invited, and running games go on", async () => {
    const [ada, ben] = await makeUsers(2);
    const running = await startPlaying([ada, ben]);
    const [invited, joined] = [await openLobby(ada, { invite: [ben.username] }), await openLobby(ada)];
    await must(joinByLink(ben, joined));
    await must(blockPerson(ada, { userId: ben.id }));
    const seen = [invited, joined, running].map(({ gameId }) => codeOf(readGame({ viewer: ben }, gameId)));
    expect(await Promise.all(seen)).toEqual(["not_found", "not_found", "ok"]);
    expect((await createGame(ada, { invite: [ben.username] })).error.key).toBe("gameFailures.youBlocked");
  });

  test("the host changes a lobby's name, board and rules, and its players stay", async () => {
    const [ada, ben] = await makeUsers(2);
    const { gameId, token, game } = await openLobby(ada, { name: "Sunday", pace: "days" });
    await must(joinByLink(ben, { token }));
    expect(game.name).toBe("Sunday");
    expect(await codeOf(changeSettings(ada, { gameId, rules: { again: "doubles" } }))).toBe("invalid_rules");
    const board = { size: 30, jumps: [] };
    await must(changeSettings(ada, { gameId, name: "Monday", board, rules: { start: 1 }, turnLimit: 15 }));
    expect((await must(startGame(ada, { gameId }))).game).toMatchObject({
      name: "Monday",
      board,
      turnLimit: 15,
      rules: { order: "turns" },
      seats: [{ position: 1 }, { position: 1 }],
    });
    expect(await codeOf(changeSettings(ada, { gameId }))).toBe("already_started");
  });

  test("last time's choices are remembered past a one-tap game against the computer", async () => {
    const ada = await makeUser();
    expect(await readLastGame(ada)).toBeNull();
    await openLobby(ada, { pace: "days", board: "doubles", rules: { faces: 8 }, localPlayers: ["Tim"], bots: 2 });
    await advanceClock(1);
    await openLobby(ada, { bots: 1 });
    expect(await readLastGame(ada)).toMatchObject({
      pace: "days",
      rules: { faces: 8 },
      localPlayers: ["Tim"],
      bots: 2,
      hostPlays: true,
    });
  });

  test("every unknown name is pointed out", async () => {
    const { error } = await createGame(await makeUser(), { invite: ["nobody, noone"] });
    expect(error).toMatchObject({ code: "unknown_user", field: "invite" });
    expect(inEnglish(error)).toContain("“nobody” and “noone”");
  });

  test("a control character in a name is no server error", async () => {
    expect(await codeOf(createGame(await makeUser(), { invite: ["a\u0000b\ud800"] }))).toBe("unknown_user");
  });

  test("an invitation whose account is gone doesn't hold up the start", async () => {
    const [ada, ben] = await makeUsers(2);
    const { gameId } = await openLobby(ada, { invite: [ben.username] });
    await db().delete(users).where(eq(users.id, ben.id));
    expect(names(await must(startGame(ada, { gameId })))).toEqual(["Ada"]);
  });

  test("whoever declines or is withdrawn no longer sees the game", async () => {
    const [ada, ben, cy] = await makeUsers(3);
    const { gameId } = await openLobby(ada, { invite: [ben.username] });
    await must(invitePeople(ada, { gameId, invite: [cy.username] }));
    await must(declineGame(ben, { gameId }));
    await must(withdrawInvitation(ada, { gameId, userId: cy.id }));
    for (const viewer of [ben, cy]) {
      expect([await codeOf(readGame({ viewer }, gameId)), (await must(listGames(viewer))).games]).toEqual([
        "not_found",
        [],
      ]);
    }
    expect(names(await must(startGame(ada, { gameId })))).toEqual(["Ada"]);
  });

  test("a block or friends-only stops an invitation, and a block also closes the lobby", async () => {
    const [ada, ben] = await makeUsers(2);
    const choosy = await makeUser("Cy", { friendsOnly: true });
    await db().insert(blocks).values({ blockerId: ben.id, blockedId: ada.id });
    for (const { username } of [ben, choosy])
      expect(await codeOf(createGame(ada, { invite: [username] }))).toBe("not_invitable");
    await db().insert(friendships).values({ fromId: choosy.id, toId: ada.id, accepted: true });
    expect(await codeOf(createGame(ada, { invite: [choosy.username] }))).toBe("ok");
    expect(await codeOf(joinByLink(ada, await openLobby(ben)))).toBe("forbidden");
  });

  test("hosting passes on, and a lobby that nobody is left in is called off", async () => {
    const [ada, ben] = await makeUsers(2);
    const { gameId, token } = await openLobby(ada, { bots: 1 });
    await must(joinByLink(ben, { token }));
    expect((await must(resignGame(ada, { gameId }))).game.host.userId).toBe(ben.id);
    expect((await must(declineGame(ben, { gameId }))).game.status).toBe("cancelled");
    const running = await startPlaying(3);
    expect((await must(resignGame(running.host, running))).game).toMatchObject({
      status: "playing",
      host: { name: "Ben" },
      toMove: [1],
    });
  });

  test("the pace follows the number who join", async () => {
    const ada = await makeUser();
    const days = await openLobby(ada, { pace: "days", bots: 1 });
    expect(days.game).toMatchObject({ turnLimit: 2 * DAY, rules: { order: "rounds", turnsPerRound: 4 } });
    const { gameId, game } = await openLobby(ada, { pace: "together", bots: 5 });
    expect(game).toMatchObject({ turnLimit: null, rules: { order: "turns" } });
    await must(addBot(ada, { gameId }));
    expect(await must(readGame({ viewer: ada }, gameId))).toMatchObject({
      turnLimit: 30,
      rules: { order: "rounds", turnsPerRound: 1 },
    });
  });
});

describe("links and guests", () => {
  test("a preview changes nothing, and a revoked link is dead for good", async () => {
    const ada = await makeUser("Ada");
    const { gameId, token, game } = await openLobby(ada);
    expect(await must(previewInvite(await makeGuest(), { token }))).toMatchObject({
      hostName: "Ada",
      standing: "stranger",
    });
    expect(await must(readGame({ viewer: ada }, gameId))).toEqual(game);
    await must(setLink(ada, { gameId, kind: "invite", on: false }));
    await must(setLink(ada, { gameId, kind: "invite", on: true }));
    expect(await codeOf(joinByLink(await makeGuest(), { token }))).toBe("not_found");
  });

  test("a watch link shows its own game only, and an invite link shows none", async () => {
    const ada = await makeUser();
    const [one, other] = [await openLobby(ada), await openLobby(ada)];
    const { watch } = await must(setLink(ada, { gameId: one.gameId, kind: "watch", on: true }));
    const look = (token, { gameId }) => codeOf(readGame({ viewer: null, watch: token }, gameId));
    expect([await look(watch, one), await look(watch, other), await look(one.token, one)]).toEqual([
      "ok",
      "not_found",
      "not_found",
    ]);
    expect(await codeOf(setLink(ada, { gameId: one.gameId, kind: "replay", on: true }))).toBe("wrong_moment");
  });

  test("a race for the last seat has one winner, and all forty tokens differ", async () => {
    const ada = await makeUser();
    const { token, gameId } = await openLobby(ada, { bots: 38 });
    const guests = await Promise.all([1, 2, 3].map(() => makeGuest()));
    expect((await Promise.all(guests.map((guest) => codeOf(joinByLink(guest, { token }))))).sort()).toEqual([
      "game_full",
      "game_full",
      "ok",
    ]);
    const { seats } = await must(readGame({ viewer: ada }, gameId));
    expect(new Set(seats.map(({ token }) => JSON.stringify(token))).size).toBe(40);
    expect(await codeOf(pickToken(ada, { gameId, seatId: seats[0].id, token: seats[1].token }))).toBe("wrong_moment");
  });

  test("a guest gets back that seat only, once the host approves", async () => {
    const [ada, grandma, again] = [await makeUser("Ada"), await makeGuest("Grandma"), await makeGuest("Grandma")];
    const [lobby, other] = [await openLobby(ada), await openLobby(ada)];
    const { gameId, token } = lobby;
    for (const joined of [lobby, other]) await must(joinByLink(grandma, joined));
    const { seats } = (await must(startGame(ada, { gameId }))).game;
    expect(await codeOf(claimSeat(again, { token, seatId: seats[0].id }))).toBe("forbidden");
    await must(claimSeat(again, { token, seatId: seats[1].id }));
    expect(await codeOf(readGame({ viewer: again }, gameId))).toBe("not_found");
    await must(answerClaim(ada, { gameId, seatId: seats[1].id, userId: again.id, approve: true }));
    const sees = (viewer, game) => codeOf(readGame({ viewer }, game.gameId));
    expect([await sees(again, lobby), await sees(again, other), await sees(grandma, lobby)]).toEqual([
      "ok",
      "not_found",
      "not_found",
    ]);
  });

  async function playWithGrandma() {
    const [ada, grandma] = [await makeUser("Ada"), await makeGuest("Grandma")];
    const { gameId, token } = await openLobby(ada);
    await must(joinByLink(grandma, { token }));
    await must(addLocalPlayer(grandma, { gameId, name: "Tim" }));
    const seatId = (await must(startGame(ada, { gameId }))).game.seats[1].id;
    const answer = (asker, approve) => must(answerClaim(ada, { gameId, seatId, userId: asker.id, approve }));
    return { ada, gameId, token, seatId, answer };
  }

  test("claims on one seat stand side by side, each hears its own answer, and the child's seat comes along", async () => {
    const table = await playWithGrandma();
    const askers = await Promise.all([1, 2, 3, 4].map(() => makeGuest("Grandma")));
    for (const asker of askers) await must(claimSeat(asker, table));
    await forgetPlayer(askers[3].id);
    expect((await table.answer(askers[1], false)).game.claims.map(({ userId }) => userId)).toEqual([
      askers[0].id,
      askers[2].id,
    ]);
    const { game } = await table.answer(askers[0], true);
    expect([game.claims, game.seats.slice(1).map(({ userId }) => userId)]).toEqual([[], [askers[0].id, askers[0].id]]);
    const told = await Promise.all(askers.map((asker) => must(previewInvite(asker, table))));
    expect(told.map(({ claim, standing }) => claim?.state ?? standing)).toEqual([
      "member",
      "refused",
      "taken",
      "stranger",
    ]);
  });

  test("a guest's seat that an account takes over is offered to nobody else", async () => {
    const [table, rose] = [await playWithGrandma(), await makeUser("Rose")];
    await must(claimSeat(rose, table));
    expect((await table.answer(rose, true)).game.seats[1]).toMatchObject({ kind: "user", name: "Rose" });
    expect((await must(previewInvite(null, table))).players.filter(({ claimable }) => claimable)).toEqual([]);
    expect(await codeOf(claimSeat(await makeGuest(), table))).toBe("forbidden");
  });

  test("a second Sam stays Sam 2 on signing up, and a new game gives the token that the profile shows", async () => {
    const [sam, guest] = [await makeUser("Sam"), await makeGuest("Sam")];
    const { gameId, token, game } = await openLobby(sam);
    expect(game.seats[0].token).toEqual(usualToken(sam));
    await must(joinByLink(guest, { token }));
    await must(joinByLink(await makeUser("Sam"), { token }));
    await db()
      .update(users)
      .set({ username: "second-sam", usernameKey: "second-sam", passwordHash: "none" })
      .where(eq(users.id, guest.id));
    await refreshSeats.run({ userId: guest.id });
    const { seats } = await must(readGame({ viewer: sam }, gameId));
    expect(seats).toMatchObject([{ name: "Sam" }, { name: "Sam 2", kind: "user" }, { name: "Sam 3" }]);
    expect(new Set(seats.map((seat) => seat.token.colour)).size).toBe(3);
  });

  test("once a finished game's host is deleted, any player can turn its watch link off", async () => {
    const { gameId, host, players, roll } = await startPlaying(2, instantWin);
    const { watch } = await must(setLink(host, { gameId, kind: "watch", on: true }));
    await roll();
    const turnOff = () => codeOf(setLink(players[1], { gameId, kind: "watch", on: false }));
    expect(await turnOff()).toBe("forbidden");
    await forgetPlayer(host.id);
    expect([await turnOff(), await gameIdOfLink(watch, "watch")]).toEqual(["ok", null]);
  });

  test("a place that was earned survives a removal and the host ending the game", async () => {
    const rules = { ...instantWin.rules, ending: "places" };
    const { gameId, game, host, players, roll } = await startPlaying(4, { ...instantWin, rules });
    await roll();
    await roll();
    expect(await codeOf(removePlayer(host, { gameId, seatId: game.seats[1].id }))).toBe("wrong_moment");
    expect((await must(cancelGame(host, { gameId }))).game).toMatchObject({
      status: "finished",
      cutShort: "host",
      outcome: { kind: "won", winners: [0] },
      seats: [1, 2, 3, 3].map((place) => ({ place })),
      score: [1, 0, 0, 0],
    });
    expect(await Promise.all(players.slice(0, 3).map(readTotals))).toMatchObject([
      { games: 1, wins: 1 },
      { games: 1, wins: 0 },
      { games: 1, wins: 0 },
    ]);
  });

  test("a teacher hosts without a seat, renames a guest and removes another during play", async () => {
    const teacher = await makeUser();
    const { gameId, token } = await openLobby(teacher, { hostPlays: false });
    expect(await codeOf(startGame(teacher, { gameId }))).toBe("waiting_for_players");
    const pupils = [await makeGuest("Sam"), await makeGuest("sam"), await makeGuest("Rude")];
    for (const pupil of pupils) await must(joinByLink(pupil, { token }));
    const { seats } = (await must(startGame(teacher, { gameId }))).game;
    expect(names(await must(renamePlayer(teacher, { gameId, seatId: seats[2].id, name: "Jo" })))).toEqual([
      "Sam",
      "sam 2",
      "Jo",
    ]);
    expect((await must(removePlayer(teacher, { gameId, seatId: seats[0].id }))).game).toMatchObject({
      status: "playing",
      toMove: [1],
      seats: [{ name: "Removed player" }, {}, {}],
    });
    expect(await codeOf(readGame({ viewer: pupils[0] }, gameId))).toBe("not_found");
  });

  test("resigning every seat on a phone is no way to win", async () => {
    const table = await startPlaying(1, { localPlayers: ["Tim"] });
    expect((await must(resignGame(table.host, table))).game.seats).toMatchObject([{ resigned: true, place: 2 }, {}]);
  });

  test("one person rolls for two seats, and can resign just one", async () => {
    const ada = await makeUser("Ada");
    const { gameId } = await openLobby(ada, { bots: 1 });
    await must(addLocalPlayer(ada, { gameId, name: "Tim" }));
    expect(names(await must(startGame(ada, { gameId })))).toEqual(["Ada", "Tim", "Pip"]);
    for (const seat of [0, 1]) await must(rollSeat(ada, { gameId, seat, n: 0 }));
    const { game } = await must(resignGame(ada, { gameId, seat: 1 }));
    expect([game.status, game.seats.map((seat) => seat.resigned)]).toEqual(["playing", [false, true, false]]);
  });
});

describe("together", () => {
  test("two presses make one rematch, which rotates the seats, starts when all accept and keeps the score", async () => {
    const { gameId, players, roll } = await startPlaying(3, instantWin);
    await roll();
    const offers = await Promise.all(players.slice(0, 2).map((player) => must(offerRematch(player, { gameId }))));
    const next = { gameId: offers[0].game.id };
    expect(offers[1].game.id).toBe(next.gameId);
    for (const player of players.slice(0, 2)) expect((await must(joinGame(player, next))).game.status).toBe("lobby");
    const started = await must(joinGame(players[2], next));
    expect([started.game.status, names(started), started.game.score]).toEqual([
      "playing",
      ["Ben", "Cy", "Ada"],
      [0, 0, 1],
    ]);
    expect((await must(rollSeat(players[1], { ...next, seat: 0, n: 0 }))).game.score).toEqual([1, 0, 1]);
  });

  test("a rematch leaves out whoever is blocked, either way", async () => {
    const { gameId, players, roll } = await startPlaying(4, instantWin);
    const [ada, ben, cy] = players;
    await roll();
    await db()
      .insert(blocks)
      .values([
        { blockerId: ada.id, blockedId: ben.id },
        { blockerId: cy.id, blockedId: ada.id },
      ]);
    expect((await must(offerRematch(ada, { gameId }))).game.invited.map(({ name }) => name)).toEqual(["Dee", "Ada"]);
  });

  test("a rematch that was called off can be offered again", async () => {
    const { gameId, host, roll } = await startPlaying(2, instantWin);
    await roll();
    const first = await must(offerRematch(host, { gameId }));
    await must(cancelGame(host, { gameId: first.game.id }));
    expect((await must(offerRematch(host, { gameId }))).game).toMatchObject({ status: "lobby", rematchOf: gameId });
  });

  test("a blocked player's rematch starts no game for one", async () => {
    const { gameId, players, roll } = await startPlaying(2, instantWin);
    await roll();
    await must(blockPerson(players[0], { userId: players[1].id }));
    for (const player of players) expect(await codeOf(offerRematch(player, { gameId }))).toBe("wrong_moment");
  });

  test("the host stays host, sees children who are yet to come, and can start without the absent", async () => {
    const { gameId, players, roll } = await startPlaying(3, { ...instantWin, localPlayers: ["Tim"] });
    const [ada, ben] = players;
    await roll();
    const { game } = await must(offerRematch(ben, { gameId }));
    expect([game.host.userId, game.invited.find(({ userId }) => userId === ada.id)]).toEqual([
      ada.id,
      { userId: ada.id, name: "Ada", localPlayers: ["Tim"] },
    ]);
    const next = { gameId: game.id, withoutAbsent: true };
    await must(joinGame(ben, next));
    expect(await codeOf(startGame(ben, next))).toBe("forbidden");
    expect(names(await must(startGame(ada, next)))).toEqual(["Tim", "Ben", "Ada"]);
  });

  test("players can start a rematch that its host doesn't answer", async () => {
    const { gameId, players, roll } = await startPlaying(3, instantWin);
    await roll();
    const next = { gameId: (await must(offerRematch(players[1], { gameId }))).game.id, withoutAbsent: true };
    for (const player of players.slice(1)) await must(joinGame(player, next));
    await advanceClock(120);
    expect((await must(startGame(players[1], next))).game).toMatchObject({ host: { name: "Ada" }, seats: [{}, {}] });
  });

  test("the finished game follows the answers, and the offer lapses when nobody is left to take it", async () => {
    const { gameId, players, roll, read } = await startPlaying(3, instantWin);
    const [ada, ben, cy] = players;
    await roll();
    const next = { gameId: (await must(offerRematch(ada, { gameId }))).game.id };
    await must(joinGame(ada, next));
    const { version } = (await read()).game;
    await must(declineGame(ben, next));
    expect((await read()).game).toMatchObject({
      version: version + 1,
      rematch: { joined: [ada.id], invited: [cy.id] },
    });
    expect((await must(declineGame(cy, next))).game.status).toBe("cancelled");
    expect((await read()).game.rematch).toBeNull();
  });

  test("a watch link follows a rematch once it starts, and is turned off for both games", async () => {
    const { gameId, host, players, roll } = await startPlaying(2, instantWin);
    const { watch } = await must(setLink(host, { gameId, kind: "watch", on: true }));
    await roll();
    const next = { gameId: (await must(offerRematch(host, { gameId }))).game.id };
    expect(await gameIdOfLink(watch, "watch")).toBe(gameId);
    for (const player of players) await must(joinGame(player, next));
    const look = () => Promise.all([gameId, next.gameId].map((id) => codeOf(readGame({ viewer: null, watch }, id))));
    expect([await gameIdOfLink(watch, "watch"), await look()]).toEqual([next.gameId, ["ok", "ok"]]);
    await must(setLink(host, { ...next, kind: "watch", on: false }));
    expect(await look()).toEqual(["not_found", "not_found"]);
  });

  test("chat hides blocked people, can be turned off, and starts off above eight players", async () => {
    const { gameId, players } = await startPlaying(3);
    const [ada, ben, cy] = players;
    await must(postMessage(ben, { gameId, text: "<b>'hi'</b>" }));
    await must(postMessage(cy, { gameId, reaction: "wow" }));
    await db().insert(blocks).values({ blockerId: cy.id, blockedId: ben.id });
    expect((await must(readChat(ada, { gameId }))).messages).toMatchObject([
      { name: "Ben", text: "<b>'hi'</b>" },
      { reaction: "wow" },
    ]);
    expect((await must(readChat(cy, { gameId }))).messages).toMatchObject([{ name: "Cy" }]);
    expect(await codeOf(setChat(ben, { gameId, on: false }))).toBe("forbidden");
    await must(setChat(ada, { gameId, on: false }));
    expect(await codeOf(postMessage(ben, { gameId, text: "hello" }))).toBe("forbidden");
    expect([
      (await openLobby(ada, { bots: 7 })).game.chat.on,
      (await openLobby(ada, { bots: 8 })).game.chat.on,
    ]).toEqual([true, false]);
  });
});

test("home lists your turn first, then invitations, waiting and ended games, each once across pages", async () => {
  const [ada, ben] = await makeUsers(2);
  await startPlaying([ada, ben]);
  await openLobby(ben, { invite: [ada.username] });
  for (let count = 0; count < 20; count++) await startPlaying([ben, ada]);
  for (let count = 0; count < 21; count++) {
    if (count % 2) await advanceClock(1);
    await must(cancelGame(ada, await openLobby(ada)));
  }
  const pages = [await must(listGames(ada))];
  while (pages.at(-1).next) pages.push(await must(listGames(ada, { cursor: pages.at(-1).next })));
  const games = pages.flatMap((page) => page.games);
  expect(games.map(({ shelf }) => shelf)).toEqual([
    "your-turn",
    "invited",
    ...Array(20).fill("waiting"),
    ...Array(21).fill("over"),
  ]);
  expect([pages.length, new Set(games.map(({ id }) => id)).size, pages[0].waiting]).toEqual([3, 43, 2]);
  expect(await codeOf(listGames(ada, { cursor: "nonsense" }))).toBe("invalid_input");
});

test("the queue of turns has the nearest deadline first, then the longest wait, and only games with a move to make", async () => {
  const [ada, ben] = await makeUsers(2);
  const ids = [];
  for (const turnLimit of [null, 86_400, null, 3600]) {
    ids.push((await startPlaying([ada, ben], { turnLimit })).gameId);
    await advanceClock(1);
  }
  await startPlaying([ben, ada]);
  await openLobby(ben, { invite: [ada.username] });
  await must(pauseGame(ada, await startPlaying([ada, ben])));
  await must(cancelGame(ada, await startPlaying([ada, ben])));
  expect(await readWaiting(ada)).toEqual({ waiting: 5, turns: [ids[3], ids[1], ids[0], ids[2]] });
});

describe("how a game came out", () => {
  async function playOut(players, ending: string) {
    const { gameId, roll } = await startPlaying(players, { ...instantWin, rules: { ...instantWin.rules, ending } });
    let game = await roll();
    while (!game.outcome) game = await roll();
    return { game, stored: await loadGame(gameId) };
  }

  test("little ones are all home: the mail names no winner, and no streak grows or breaks", async () => {
    const [ada, ben] = await makeUsers(2);
    await playOut([ada, ben], "first");
    const { game, stored } = await playOut([ben, ada], "everyone");
    expect(game).toMatchObject({ outcome: { kind: "everyone-home" }, score: [0, 0] });
    for (const { id } of [ada, ben])
      expect(await noticeFor(stored, id, "game-over", "en")).toMatchObject({
        title: "Everyone is home!",
        body: "Come and see how it ended.",
      });
    expect(await Promise.all([ada, ben].map(readTotals))).toEqual([
      { games: 2, wins: 1, streak: 1, bestStreak: 1 },
      { games: 2, wins: 0, streak: 0, bestStreak: 0 },
    ]);
  });

  test("the upgrade gives old games the places and results that they would get today", async () => {
    const rules = { ...instantWin.rules, ending: "places" };
    const { gameId, host, players, roll } = await startPlaying(5, { ...instantWin, rules });
    await roll();
    await must(resignGame(players[2], { gameId }));
    await must(cancelGame(host, { gameId }));
    await playOut(2, "everyone");
    await must(cancelGame(host, { gameId: (await startPlaying(players)).gameId }));
    const read = async () => ({
      results: await db().select().from(members).orderBy(members.gameId, members.userId),
      game: { ...(await must(readGame({ viewer: host }, gameId))), version: 0 },
    });
    const today = await read();
    expect(today.game.seats.map(({ place }) => place)).toEqual([1, 2, 5, 2, 2]);
    expect(new Set(today.results.map(({ result }) => result))).toEqual(new Set(["won", "lost", "together", null]));

    await db().update(members).set({ result: null });
    await db().update(games).set({ status: "cancelled", cutShortBy: null }).where(eq(games.id, gameId));
    await db().update(seatRows).set({ place: null }).where(sql`game_id = ${gameId} and place > 1`);
    const upgrade = migrations.find((migration) => migration.statements[0].includes('"members" ADD COLUMN "result"'));
    for (const step of upgrade.statements.slice(1)) await db().execute(sql.raw(step));
    expect(await read()).toEqual(today);
  });
});
