import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { eq, sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { messages } from "@/db/schema/chat";
import { moves } from "@/db/schema/games";
import { outbox } from "@/db/schema/notifications";
import { DAY, MINUTE } from "@/lib/contracts/limits";
import { mayShare } from "@/lib/games/policy";
import { admitsGuest } from "@/lib/server/accounts/admission";
import { postMessage, postToCircle, readChat } from "@/lib/server/chat/messages";
import { setFriendsOnly } from "@/lib/server/friends/friendships";
import { createGame } from "@/lib/server/games/create";
import { joinByLink } from "@/lib/server/games/invite-link";
import { cancelGame } from "@/lib/server/games/leaving";
import { readLinks, setLink } from "@/lib/server/games/links";
import { readGame } from "@/lib/server/games/read";
import { rollSeat } from "@/lib/server/games/rolls";
import { reportToOwner } from "@/lib/server/owner/reports";
import { finishDueFollowUps, withFollowUps } from "@/lib/server/platform/follow-ups";
import { blockPerson } from "@/lib/server/top/blocks";
import { removeUser } from "@/lib/server/top/deletion";
import { exportAccount } from "@/lib/server/top/export";
import { beginMerge, handOverPlace, replaceSignIn } from "@/lib/server/top/merging";
import { playOn } from "@/lib/server/top/play-on";
import { markSuspended } from "@/lib/server/top/suspension";
import { allFollowUps } from "@/lib/server/worker/jobs";
import { advanceClock, applySettings, withDatabase } from "@/test/database";
import { instantWin, longBoard, makeUsers, runWorker, startPlaying } from "@/test/games";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { createCircle, listInvitations } from "./create";
import { playTogether } from "./games";
import { addChild, changeMember, joinCircle, removeFromCircle } from "./members";
import { listCircles, readCircle, readPastGames, readSeasons } from "./read";
import { serveDueSeasons, startSeason, stopSeason } from "./seasons";
import { deleteCircle, setCircleSettings } from "./settings";
import { tallyEndedGames } from "./tally";

withDatabase();

/** As five servers would, all at once. */
async function work(seconds = 0) {
  await advanceClock(seconds);
  for (const job of [tallyEndedGames, serveDueSeasons]) await Promise.all(Array.from({ length: 5 }, job));
}

/** Ada owns it. Whoever goes first wins, and that is Ada, then Ben, then Cy. */
async function makeCircle(count = 3, settings = {}) {
  const people = await makeUsers(count);
  const circleId = (await must(createCircle(people[0], { name: "Sundays" }))).id;
  const look = (viewer = people[0]) => must(readCircle(viewer, { circleId }));
  const token = (await look()).invite;
  async function join(person) {
    await advanceClock(1);
    await must(joinCircle(person, { token }));
  }
  for (const person of people.slice(1)) await join(person);
  await must(setCircleSettings(people[0], { circleId, ...instantWin, ...settings }));
  const memberOf = async (name) => ({ circleId, memberId: (await look()).members.find((one) => one.name === name).id });
  const seated = async () => (await look()).running[0].seats.map(({ name }) => name);
  async function roll() {
    const [{ id: gameId, toMove, seats }] = (await look()).running;
    const viewer = people.find(({ id }) => id === seats[toMove[0]].userId);
    const { rolls: n } = (await must(readGame({ viewer }, gameId))).seats[toMove[0]];
    await must(rollSeat(viewer, { gameId, seat: toMove[0], n }));
    await work(1);
  }
  /** A game over days is in rounds, so it ends when both have rolled. */
  const rollRound = () => roll().then(roll);
  async function addKit(parent) {
    await advanceClock(1);
    await must(addChild(parent, { circleId, name: "Kit" }));
  }
  const play = async () => (await must(playTogether(people[0], { circleId }))).gameId;
  return { people, circleId, token, look, join, memberOf, seated, roll, rollRound, addKit, play };
}

function table({ members }, standings) {
  return standings.map(({ memberId, points }) => `${members.find(({ id }) => id === memberId).name} ${points}`);
}

test("a finished game becomes one circle with its people, result and chat, which later games share", async () => {
  const { gameId, players, roll } = await startPlaying(3, { ...instantWin, localPlayers: ["Kit"], bots: 1 });
  const [ada, ben, cy] = players;
  expect(await codeOf(createCircle(ada, { name: "Early", gameId }))).toBe("wrong_moment");
  await must(postMessage(ben, { gameId, text: "Good luck" }));
  const [, kit] = (await must(readChat(ada, { gameId }))).speakers;
  expect(await codeOf(postMessage(ben, { gameId, text: "Me too", playerId: kit.playerId }))).toBe("forbidden");
  await must(postMessage(ada, { gameId, text: "Me too", playerId: kit.playerId }));
  await must(setFriendsOnly(cy, { friendsOnly: true }));
  await roll();
  const [one, other] = await Promise.all([ada, ben].map((who) => must(createCircle(who, { name: "Us", gameId }))));
  expect(other).toEqual(one);
  const circleId = one.id;
  await work();
  await db().delete(moves).where(eq(moves.gameId, gameId));
  const circle = await must(readCircle(ben, { circleId }));
  expect(table(circle, circle.standings).toSorted()).toEqual(["Ada 3", "Ben 2", "Kit 2"]);
  expect(circle.records).toMatchObject([{ kind: "fastest", name: "Ada", value: 1, gameId }]);
  expect(await listCircles(ben)).toMatchObject([{ name: "Us", leaders: ["Ada"] }]);

  const pressed = await Promise.all([ada, ben].map((who) => must(playTogether(who, { circleId, after: gameId }))));
  expect(pressed[1]).toEqual(pressed[0]);
  await must(postMessage(ada, { ...pressed[0], text: "Again" }));
  await must(postToCircle(ben, { circleId, reaction: "cheer" }));
  const { messages: said } = await must(readChat(ben, { gameId }));
  expect(said.map(({ text, reaction }) => text ?? reaction)).toEqual(["Good luck", "Me too", "Again", "cheer"]);
  expect(await codeOf(reportToOwner(ben, { gameId, messageId: said[2].id }))).toBe("ok");
  expect(await codeOf(readGame({ viewer: cy }, pressed[0].gameId))).toBe("not_found");

  // Cy takes invitations only from friends.
  const saidTo = async (reader) => (await must(readChat(reader, { gameId }))).messages.map(({ name }) => name);
  expect(await saidTo(cy)).toEqual(["Ben", "Kit"]);
  expect(await codeOf(postMessage(cy, { gameId, text: "Anyone?" }))).toBe("not_found");
  expect(circle.invited).toEqual(["Cy"]);
  const [invitation] = await listInvitations(cy.id);
  await must(joinCircle(cy, { token: invitation.invite }));
  expect([await listInvitations(cy.id), (await must(readCircle(ben, { circleId }))).invited]).toEqual([[], []]);
  expect(await saidTo(cy)).toEqual(["Ben", "Kit", "Ada", "Ben"]);

  await must(removeFromCircle(ada, { circleId, memberId: circle.members.find(({ child }) => child).id }));
  expect(await saidTo(cy)).toEqual(["Ben", "Ada", "Ben"]);
  expect(await db().$count(messages, eq(messages.text, "Me too"))).toBe(0);
});

test("a circle that is founded on a game with three bots ranks only its members", async () => {
  const { gameId, host, roll } = await startPlaying(2, { ...instantWin, bots: 3 });
  await roll();
  const circleId = (await must(createCircle(host, { name: "Us", gameId }))).id;
  await work();
  const circle = await must(readCircle(host, { circleId }));
  expect(table(circle, circle.standings)).toEqual(["Ada 2", "Ben 1"]);
});

test("a second Sam is Sam 2 in the game, and stays so in the circle, its chat and its next game", async () => {
  const sams = await Promise.all([1, 2, 3].map(() => makeUser("sam", { displayName: "Sam" })));
  const { gameId } = await startPlaying(sams.slice(0, 2), instantWin);
  await must(rollSeat(sams[0], { gameId, seat: 0, n: 0 }));
  const circleId = (await must(createCircle(sams[1], { name: "Sams", gameId }))).id;
  const look = () => must(readCircle(sams[0], { circleId }));
  await must(joinCircle(sams[2], { token: (await look()).invite }));
  await must(postToCircle(sams[1], { circleId, text: "It's me" }));
  await must(playTogether(sams[0], { circleId }));
  const { members, running } = await look();
  const namesIn = (list) => sams.map(({ id }) => list.find(({ userId }) => userId === id).name);
  expect([namesIn(members), namesIn(running[0].seats)]).toEqual(Array(2).fill(["Sam", "Sam 2", "Sam 3"]));
  expect((await must(readChat(sams[0], { circleId }))).messages).toMatchObject([{ name: "Sam 2" }]);
});

test("a season in a row starts and scores each game once, through sitting out and joining late", async () => {
  const { people, circleId, look, join, memberOf, seated, roll } = await makeCircle();
  const [ada, ben] = people;
  const plan = { circleId, games: 3, cadence: "in-a-row" } as const;
  const codes = await Promise.all([ada, ben].map((who) => codeOf(startSeason(who, plan))));
  expect(codes.toSorted()).toEqual(["already_started", "ok"]);
  const [first] = (await look()).running;
  await roll();
  expect((await look()).running, "there is a break").toEqual([]);
  await must(changeMember(ben, { ...(await memberOf("Ben")), sitsOut: true }));
  await work(MINUTE);
  expect((await look()).running).toHaveLength(1);
  expect(await seated()).toEqual(["Cy", "Ada"]);
  await roll();
  people.push(await makeGuest("Gran"));
  await join(people[3]);
  expect(await codeOf(readGame({ viewer: people[3] }, first.id)), "a newcomer sees the replays").toBe("ok");
  await must(playTogether(ben, { circleId }));
  expect(await seated()).toEqual(["Cy", "Gran", "Ada", "Ben"]);
  await roll();
  await work(DAY);
  const circle = await look();
  expect(circle.running).toEqual([]);
  expect(table(circle, circle.seasons[0].standings)).toEqual(["Cy 8", "Ada 7", "Ben 5", "Gran 3"]);
  await must(removeFromCircle(people[2], await memberOf("Cy")));
  expect((await look()).seasons).toMatchObject([{ ending: "played", champions: [{ name: "Cy", points: 8 }] }]);
  expect((await look()).seasons[0].standings.map(({ place }) => place)).toEqual([2, 3, 4]);
  await removeUser(people[2].id, { keepName: false });
  expect(JSON.stringify(await look())).not.toContain('"Cy"');
});

test("a rematch in a circle is its next game, in which someone who sits out can still chat", async () => {
  const { people, circleId, look, memberOf, play, roll } = await makeCircle();
  const [ada, ben, cy] = people;
  const gameId = await play();
  await roll();
  await must(changeMember(cy, { ...(await memberOf("Cy")), sitsOut: true }));
  const [one, other] = await Promise.all([ada, ben].map((who) => must(playOn(who, { gameId }))));
  expect(one.game).toMatchObject({ id: other.game.id, status: "playing", groupId: circleId, seats: { length: 2 } });
  await must(postMessage(cy, { gameId: one.game.id, text: "Go, Ben" }));
  expect(await must(readChat(ben, { gameId: one.game.id }))).toMatchObject({ messages: [{ name: "Cy" }] });
  await must(removeFromCircle(cy, await memberOf("Cy")));
  expect((await playOn(cy, { gameId })).error.key).toBe("circleFailures.playsOnInCircle");
  expect((await must(readGame({ viewer: ada }, gameId))).rematch).toBeNull();
  expect((await look()).running).toHaveLength(1);
});

test.each(["before", "while"])("a rematch offered %s a circle is made gives way to the circle's game", async (when) => {
  const { gameId, players, roll } = await startPlaying(2, instantWin);
  const [ada, ben] = players;
  await roll();
  const offering = must(playOn(ada, { gameId }));
  if (when === "before") expect((await offering).game.status).toBe("lobby");
  const [circle, offered] = await Promise.all([must(createCircle(ben, { name: "Us", gameId })), offering]);
  expect((await must(readGame({ viewer: ada }, offered.game.id))).status).not.toBe("lobby");
  const [one, other] = await Promise.all([ada, ben].map((who) => must(playOn(who, { gameId }))));
  expect(one.game).toMatchObject({ id: other.game.id, origin: { kind: "circle", circleId: circle.id } });
});

test("a game's replay is its players' to share, and not the rest of the circle's", async () => {
  const { people, join, play, roll } = await makeCircle(2);
  const gameId = await play();
  await roll();
  const gran = await makeGuest("Gran");
  await join(gran);
  const game = await must(readGame({ viewer: gran }, gameId));
  expect([...people, gran].map(({ id }) => mayShare(game, id))).toEqual([true, true, false]);
  expect((await must(setLink(people[1], { gameId, kind: "replay", on: true }))).replay).toHaveLength(22);
  expect((await must(readLinks(gran, { gameId }))).replay).toBeNull();
});

test.each(["leaves", "is deleted"])("when its owner %s, the new one can call off a game under way", async (how) => {
  const { people, memberOf, play } = await makeCircle(4);
  const [ada, ben, cy] = people;
  await must(changeMember(ben, { ...(await memberOf("Ben")), sitsOut: true }));
  const gameId = await play();
  if (how === "leaves") await must(removeFromCircle(ada, await memberOf("Ada")));
  else await removeUser(ada.id, { keepName: false });
  expect(await codeOf(cancelGame(cy, { gameId }))).toBe("forbidden");
  expect((await must(cancelGame(ben, { gameId }))).game).toMatchObject({ status: "cancelled", host: { name: "Ben" } });
});

test("a deleted circle's game is a friendly again", async () => {
  const { people, circleId, play, roll } = await makeCircle(2);
  const gameId = await play();
  await roll();
  await must(deleteCircle(people[0], { circleId }));
  expect((await must(playOn(people[1], { gameId }))).game).toMatchObject({ status: "lobby", rematchOf: gameId });
});

test("sitting out is from the season's next game, ends with the season, and never from a game one starts", async () => {
  const { people, circleId, look, memberOf, seated, addKit, play } = await makeCircle();
  const [ada, ben] = people;
  const sitOut = async () => must(changeMember(ben, { ...(await memberOf("Ben")), sitsOut: true }));
  const players = async () => (await seated()).toSorted().join(" ");
  await must(startSeason(ada, { circleId, games: 5, cadence: "weekly" }));
  await sitOut();
  await play();
  expect(await players(), "a game in between").toBe("Ada Ben Cy");
  await work(7 * DAY);
  expect(await players()).toBe("Ada Cy");

  await sitOut();
  await must(stopSeason(ada, { circleId, number: 1 }));
  expect((await look()).members.some(({ sitsOut }) => sitsOut)).toBe(false);
  await sitOut();
  await must(playTogether(ben, { circleId }));
  expect(await players()).toBe("Ada Ben Cy");
  await addKit(ben);
  await sitOut();
  await must(playTogether(ben, { circleId }));
  expect(await players(), "he starts it for his child").toBe("Ada Cy Kit");
});

test("a guest who comes back as someone new is given their points and children", async () => {
  const { people, look, join, memberOf, addKit, play, roll } = await makeCircle(2);
  const [gran, granAgain] = [await makeGuest("Gran"), await makeGuest("Granny")];
  await join(gran);
  await addKit(gran);
  await play().then(roll);
  await join(granAgain);
  const to = (await memberOf("Granny")).memberId;
  expect(await codeOf(handOverPlace(people[0], { ...(await memberOf("Ben")), to }))).toBe("invalid_input");
  await must(handOverPlace(people[0], { ...(await memberOf("Gran")), to }));
  const circle = await look(granAgain);
  expect(table(circle, circle.standings)).toEqual(["Ada 4", "Ben 3", "Granny 3", "Kit 3"]);
  expect(circle.members.at(-1)).toMatchObject({ name: "Kit", userId: granAgain.id });
  expect(await db().$count(users, eq(users.id, gran.id)), "she had nothing else").toBe(0);
});

test("an owner's word moves a guest's games and chat in that circle only, and a game of both counts once", async () => {
  const { people, circleId, look, join, memberOf, play, roll } = await makeCircle(2);
  const [gran, granny] = [await makeGuest("Gran"), await makeGuest("Granny")];
  people.push(granny);
  await join(gran);
  await play().then(roll);
  const before = await play();
  await must(postMessage(gran, { gameId: before, text: "Hello" }));
  const hers = (await must(createCircle(gran, { name: "Bridge" }))).id;
  const { gameId: hosted } = await startPlaying([gran, people[1]]);
  await join(granny);
  const both = await play();
  await must(handOverPlace(people[0], { ...(await memberOf("Gran")), to: (await memberOf("Granny")).memberId }));

  const seatsIn = async (gameId) =>
    (await must(readGame({ viewer: granny }, gameId))).seats.flatMap(({ userId, kind }) =>
      userId === granny.id ? kind : [],
    );
  expect([await seatsIn(before), await seatsIn(both)]).toEqual([["guest"], ["local", "guest"]]);
  expect(await codeOf(readGame({ viewer: granny }, hosted))).toBe("not_found");
  expect((await must(readGame({ viewer: gran }, hosted))).host.userId).toBe(gran.id);
  expect((await must(readChat(granny, { gameId: before }))).messages).toMatchObject([
    { userId: granny.id, text: "Hello" },
  ]);
  expect(await codeOf(readCircle(granny, { circleId: hers }))).toBe("not_found");
  expect((await must(readCircle(gran, { circleId: hers }))).ownerId).toBe(gran.id);
  expect(await codeOf(readGame({ viewer: gran }, before))).toBe("not_found");
  await roll();
  expect((await must(readCircle(granny, { circleId }))).standings.map(({ played }) => played)).toEqual([2, 2, 2]);
  expect((await look()).members.map(({ name }) => name)).toEqual(["Ada", "Ben", "Granny"]);
});

test("signing in brings a guest's circle and hosting along, and leaves one seat in a lobby that has both", async () => {
  const [guest, [ada, ben]] = [await makeGuest("Gran"), await makeUsers(2)];
  const hers = (await must(createCircle(guest, { name: "Bridge" }))).id;
  const gameId = (await must(createGame(guest, {}))).game.id;
  const { invite: token } = await must(setLink(guest, { gameId, kind: "invite", on: true }));
  for (const person of [ben, ada]) await must(joinByLink(person, { token }));
  await replaceSignIn(guest, ada);
  const { seats, host } = await must(readGame({ viewer: ada }, gameId));
  expect([host.userId, ...seats.map(({ seat, name }) => `${seat} ${name}`)]).toEqual([ada.id, "0 Ben", "1 Ada"]);
  expect((await must(readCircle(ada, { circleId: hers }))).ownerId).toBe(ada.id);
  expect(await db().$count(users, eq(users.id, guest.id))).toBe(0);
});

test("a merge into an account that is cut off is finished by the worker, and begins only once", async () => {
  const [guest, [ada, ben]] = [await makeGuest("Gran"), await makeUsers(2)];
  const { gameId } = await startPlaying([guest, ben]);
  const begin = (guestId, heirId) => db().transaction((tx) => beginMerge(tx, { guestId, heirId }));
  expect([await begin(ben.id, ada.id), await begin(guest.id, guest.id)]).toEqual([false, false]);
  expect([await begin(guest.id, ada.id), await begin(guest.id, ben.id)]).toEqual([true, false]);
  await advanceClock(MINUTE);
  await finishDueFollowUps(allFollowUps);
  const { seats } = await must(readGame({ viewer: ada }, gameId));
  expect(seats[0]).toMatchObject({ userId: ada.id, kind: "user", name: "Ada", resigned: false });
});

test("a suspended owner is left out with their child, their game goes on, and the circle passes on", async () => {
  const { people, circleId, look, addKit, play } = await makeCircle(3, { board: longBoard, turnLimit: null });
  const [ada, ben] = people;
  const suspend = (on) => withFollowUps((tx) => markSuspended(tx, ada.id, on));
  const nextGame = async () => {
    const { gameId } = await must(playTogether(ben, { circleId }));
    return (await must(readGame({ viewer: ben }, gameId))).seats.map(({ name }) => name).toSorted();
  };
  await addKit(ada);
  const gameId = await play();
  await suspend(true);
  await runWorker();
  expect(await must(readGame({ viewer: ben }, gameId))).toMatchObject({ host: { userId: ben.id }, toMove: [1] });
  expect([(await look(ben)).ownerId, await nextGame()]).toEqual([ben.id, ["Ben", "Cy"]]);
  await suspend(false);
  expect([(await look()).ownerId, await nextGame()]).toEqual([ben.id, ["Ada", "Ben", "Cy", "Kit"]]);
});

test("a weekly season keeps its day, replays a game that is called off, and can be stopped", async () => {
  const { people, circleId, look, rollRound } = await makeCircle(2);
  await must(startSeason(people[1], { circleId, games: 4, cadence: "weekly" }));
  await rollRound();
  await work(6 * DAY);
  expect((await look()).running).toEqual([]);
  await work(3 * DAY);
  const { running, seasons } = await look();
  expect(running).toHaveLength(1);
  expect(Date.parse(seasons[0].nextAt) - Date.parse(seasons[0].startedAt)).toBe(14 * DAY * 1000);
  expect(await must(readGame({ viewer: people[0] }, running[0].id))).toMatchObject({ turnLimit: 2 * DAY });
  await must(cancelGame(people[0], { gameId: running[0].id }));
  await work();
  expect((await look()).seasons).toMatchObject([{ begun: 1, scored: 1 }]);
  await must(stopSeason(people[0], { circleId, number: 7 }));
  expect((await look()).seasons[0].ending).toBeNull();
  await must(stopSeason(people[0], { circleId, number: 1 }));
  await work(7 * DAY);
  expect(await look()).toMatchObject({
    running: [],
    seasons: [{ ending: "stopped", champions: [{ name: "Ada" }, { name: "Ben" }] }],
  });
});

test("a season stops after two weeks without a roll, or a game that only the clock played", async () => {
  const slow = await makeCircle(2, { board: longBoard });
  await must(startSeason(slow.people[0], { circleId: slow.circleId, games: 5, cadence: "in-a-row" }));
  await work(10 * DAY);
  await slow.roll();
  await work(10 * DAY);
  expect((await slow.look()).seasons[0].ending).toBeNull();
  await work(5 * DAY);
  expect((await slow.look()).seasons).toMatchObject([{ ending: "idle", champions: [] }]);

  const timed = await makeCircle(2, { turnLimit: 5 });
  await must(startSeason(timed.people[0], { circleId: timed.circleId, games: 5, cadence: "in-a-row" }));
  await advanceClock(MINUTE);
  await runWorker();
  await work();
  await work(DAY);
  const standings = [{ played: 0 }, { played: 0 }];
  expect(await timed.look()).toMatchObject({ running: [], standings, seasons: [{ ending: "idle" }] });
});

test("a game that starts by itself alerts its players once", async () => {
  const { people, circleId, look, rollRound } = await makeCircle(2, { pace: "days" });
  applySettings({ SMTP_URL: "smtp://mail.invalid" });
  onTestFinished(() => applySettings());
  await db()
    .update(users)
    .set({ email: sql`${users.id} || '@example.org'`, emailConfirmed: true, emailAlerts: true });
  await must(startSeason(people[0], { circleId, games: 2, cadence: "weekly" }));
  await rollRound();
  await work(7 * DAY);
  const alerts = await db()
    .select()
    .from(outbox)
    .where(eq(outbox.gameId, (await look()).running[0].id));
  expect(alerts.map(({ userId }) => userId).sort()).toEqual(people.map(({ id }) => id).sort());
});

test("with too few for it, a season's game is put off", async () => {
  const { people, circleId, look, memberOf, rollRound } = await makeCircle(2);
  await must(startSeason(people[0], { circleId, games: 2, cadence: "weekly" }));
  await rollRound();
  await must(changeMember(people[1], { ...(await memberOf("Ben")), sitsOut: true }));
  await work(7 * DAY);
  expect(await look()).toMatchObject({ running: [], members: [{ sitsOut: false }, { sitsOut: false }] });
  await work(30 * DAY);
  await work(DAY);
  expect(await look(), "though the server was off").toMatchObject({ running: [{}], seasons: [{ ending: null }] });
});

test("seasons come in pages, and a circle with as many as are asked for", async () => {
  const { people, circleId, look } = await makeCircle(2);
  for (let number = 1; number <= 7; number++) {
    await must(startSeason(people[0], { circleId, games: 2, cadence: "weekly" }));
    await must(stopSeason(people[0], { circleId, number }));
  }
  const numbers = ({ seasons }) => seasons.map(({ number }) => number);
  expect(numbers(await look())).toEqual([7, 6, 5, 4, 3, 2, 1]);
  expect(numbers(await must(readCircle(people[1], { circleId, seasons: 2 })))).toEqual([7, 6]);
  const first = await must(readSeasons(people[1], { circleId }));
  const last = await must(readSeasons(people[1], { circleId, before: first.next }));
  expect([numbers(first), numbers(last), last.next]).toEqual([[7, 6, 5, 4, 3], [2, 1], null]);
});

test("an export holds each of many messages once, even those of one instant", async () => {
  const { people, circleId, play, look } = await makeCircle(2);
  await play();
  const said = Array.from({ length: 450 }, (_, id) => ({ id, userId: people[0].id, text: `${id}`, at: new Date(0) }));
  const gameId = (await look()).latestGameId;
  await db()
    .insert(messages)
    .values(said.map((message) => ({ ...message, groupId: circleId })));
  await db()
    .insert(messages)
    .values(said.map((message) => ({ ...message, gameId })));
  const texts = said.map(({ text }) => ({ text }));
  const file = await json(Readable.from(await must(exportAccount(people[0]))));
  expect(file).toMatchObject({ circleMessages: texts, messages: texts });
});

test("a block hides the chat, keeps the blocker out of games, and from the owner removes for good", async () => {
  const { people, circleId, token, look, seated, addKit, play } = await makeCircle();
  const [ada, ben, cy] = people;
  await addKit(cy);
  await must(postToCircle(cy, { circleId, text: "Boo" }));
  await must(blockPerson(ben, { userId: cy.id }));
  expect(await must(readChat(ben, { circleId }))).toMatchObject({ messages: [] });
  expect([(await look(ben)).keptApart, (await look(cy)).keptApart]).toEqual([true, false]);
  await play();
  expect(await seated()).toEqual(["Ada", "Cy", "Kit"]);
  await must(blockPerson(ada, { userId: cy.id }));
  expect((await look()).members.map(({ name }) => name)).toEqual(["Ada", "Ben"]);
  expect(await codeOf(joinCircle(cy, { token }))).toBe("not_found");
});

test("it passes on when its founder leaves, and export and deletion cover what they said", async () => {
  const { people, circleId, token, look, memberOf, play, roll } = await makeCircle();
  const [ada, ben, cy] = people;
  for (let game = 0; game < 7; game++) await play().then(roll);
  const { past } = await look();
  expect(await must(readPastGames(ben, { circleId, before: past.next }))).toMatchObject({ games: { length: 1 } });
  await must(postToCircle(ada, { circleId, text: "Farewell" }));
  expect(await json(Readable.from(await must(exportAccount(ada))))).toMatchObject({
    groups: [{ standings: [{ name: "Ada", played: 7, wins: 3 }, {}, {}], records: [{ name: "Ada" }] }],
    circleMessages: [{ circle: "Sundays", text: "Farewell" }],
  });
  const cys = await memberOf("Cy");
  await must(removeFromCircle(ada, await memberOf("Ada")));
  expect((await look(ben)).ownerId).toBe(ben.id);
  await removeUser(ada.id, { keepName: false });
  expect(await must(readChat(ben, { circleId }))).toMatchObject({ messages: [] });

  applySettings({ SIGNUP: "invite" });
  expect(await admitsGuest(db(), token)).toBe(true);
  await must(removeFromCircle(ben, cys));
  expect(await admitsGuest(db(), token), "the link that Cy knew").toBe(false);
  applySettings();
  expect(await codeOf(joinCircle(cy, { token }))).toBe("not_found");
  await removeUser(ben.id, { keepName: false });
  expect(await codeOf(readCircle(await makeUser(), { circleId }))).toBe("not_found");
});
