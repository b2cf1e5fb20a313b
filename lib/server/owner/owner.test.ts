import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { db } from "@/db/client";
import { deckCopies } from "@/db/schema/decks";
import { outbox } from "@/db/schema/notifications";
import { DAY, HOUR } from "@/lib/contracts/limits";
import { ownerActs } from "@/lib/contracts/owner";
import { presetBoards } from "@/lib/engine/presets";
import { createGuest } from "@/lib/server/accounts/guests";
import { makeRecoveryCode, recoverByCode } from "@/lib/server/accounts/recovery";
import { createApiToken, findViewer } from "@/lib/server/accounts/sessions";
import { signIn } from "@/lib/server/accounts/sign-in";
import { signUp } from "@/lib/server/accounts/sign-up";
import { saveBoard } from "@/lib/server/boards/edit";
import { postMessage, postToCircle, readChat } from "@/lib/server/chat/messages";
import { createCircle } from "@/lib/server/circles/create";
import { playTogether } from "@/lib/server/circles/games";
import { startSeason } from "@/lib/server/circles/seasons";
import { createClass } from "@/lib/server/classes/classes";
import { finishDueLessons, pauseLesson } from "@/lib/server/classes/lessons";
import { startLesson } from "@/lib/server/classes/start-lesson";
import { deleteDeck, saveDeck } from "@/lib/server/decks/edit";
import { createGame } from "@/lib/server/games/create";
import { readLinks } from "@/lib/server/games/links";
import { readGame } from "@/lib/server/games/read";
import { offerRematch } from "@/lib/server/games/rematch";
import { changeSettings } from "@/lib/server/games/settings";
import { finishNow } from "@/lib/server/games/timekeeping";
import { inEnglish } from "@/lib/server/i18n/translator";
import { recoverByLink } from "@/lib/server/notifications/recovery-mail";
import { log } from "@/lib/server/platform/log";
import { isSignedIn, makeAccount, newCredentials, newVisitor } from "@/test/accounts";
import { makeClass } from "@/test/classes";
import { advanceClock, applySettings, withDatabase } from "@/test/database";
import { instantWin, runWorker, startPlaying } from "@/test/games";
import { startMailServer } from "@/test/mail-server";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { readDeliveries, sendTestMail } from "./deliveries";
import { exportOversight } from "./export";
import { readTroubles } from "./overview";
import { readOwnerLog } from "./owner-log";
import { appointOwner, becomeOwner, dismissOwner, isOwner, makeOwnerLink } from "./ownership";
import { deletePerson, listLargestAccounts, listPeople, makeResetLink, setSuspended } from "./people";
import { closeReport, listMatters, reportToOwner, takeDownMessage } from "./reports";
import { setSignUpMode } from "./sign-up-mode";

withDatabase();
const mailbox = await startMailServer();
afterAll(mailbox.close);

const tokenIn = (path: string) => path.split("/").at(-1);
let owner: Awaited<ReturnType<typeof makeUser>>;

beforeAll(async () => {
  log.level = "silent";
  owner = await makeUser("owner");
});

test("the first account is no owner, and of all the printed links one works, once, for a day", async () => {
  expect(await isOwner(owner.id)).toBe(false);
  const old = tokenIn(await makeOwnerLink());
  await advanceClock(DAY);
  expect(await codeOf(becomeOwner(owner, { token: old }))).toBe("not_found");

  const tokens = [tokenIn(await makeOwnerLink()), tokenIn(await makeOwnerLink())];
  applySettings({ SIGNUP: "invite" });
  expect(await codeOf(signUp(newVisitor(), { ...newCredentials(), invite: tokens[0] }))).toBe("ok");
  applySettings();
  const rivals = [await makeUser(), await makeUser()];
  const codes = await Promise.all(rivals.map((rival, index) => codeOf(becomeOwner(rival, { token: tokens[index] }))));
  expect(codes.toSorted()).toEqual(["not_found", "ok"]);
  expect(await makeOwnerLink()).toBeNull();

  await must(appointOwner(`@${owner.username.toUpperCase()}`));
  for (const { username } of rivals) await must(dismissOwner(username));
  expect(await Promise.all([owner, ...rivals].map(({ id }) => isOwner(id)))).toEqual([true, false, false]);
});

test("a person is found by part of a name, and a reset link lets them in once", async () => {
  const gran = await makeAccount();
  await makeGuest("Бабушка 100%");
  for (const search of ["Бабу", "0%"]) expect((await listPeople(search, 0)).people).toMatchObject([{ username: null }]);
  const { people } = await listPeople(` @${gran.username.slice(2).toUpperCase()}`, 0);
  expect(people).toMatchObject([{ id: gran.viewer.id, games: 0, owner: false, suspended: false }]);

  const token = tokenIn(await must(makeResetLink(owner, { userId: gran.viewer.id })));
  expect(await isSignedIn(gran)).toBe(true);
  await advanceClock(23 * HOUR);
  const recover = () => codeOf(recoverByLink(newVisitor(), { token, password: "a snake down to earth" }));
  expect([await recover(), await recover(), await isSignedIn(gran)]).toEqual(["ok", "not_found", false]);
});

test("suspending ends sessions and tokens, and closes every way back until it is lifted", async () => {
  const pest = await makeAccount();
  const { viewer, username, password } = pest;
  const { token: apiToken } = await must(createApiToken(viewer, { label: "script" }));
  const code = await must(makeRecoveryCode(viewer, { password }));
  const token = tokenIn(await must(makeResetLink(owner, { userId: viewer.id })));
  const gameId = (await must(createGame(viewer, {}))).game.id;
  const { invite } = await must(readLinks(viewer, { gameId }));

  await must(setSuspended(owner, { userId: viewer.id, on: true }));
  expect([await isSignedIn(pest), await findViewer(apiToken, "api")]).toEqual([false, null]);
  const fresh = "a snake down to earth";
  for (const refused of [
    await signIn(newVisitor(), pest),
    await recoverByCode(newVisitor(), { username, code, password: fresh }),
    await recoverByLink(newVisitor(), { token, password: fresh }),
  ]) {
    expect(refused.error.key).toBe("ownerFailures.suspended");
  }
  expect(await codeOf(signIn(newVisitor(), { username, password: fresh }))).toBe("wrong_credentials");
  applySettings({ SIGNUP: "invite" });
  expect(await codeOf(createGuest(newVisitor(), { name: "Me again", invite }))).toBe("signup_closed");
  applySettings();

  await must(setSuspended(owner, { userId: viewer.id, on: false }));
  expect(await codeOf(signIn(newVisitor(), pest))).toBe("ok");
});

test("a suspended host's games go on under another, and new ones leave them out, until it is lifted", async () => {
  const { gameId, players } = await startPlaying(2, { turnLimit: null });
  const [pest, ben] = players;
  const lobby = (await must(createGame(ben, { invite: [pest.username] }))).game.id;
  const look = (id = gameId) => must(readGame({ viewer: ben }, id));
  await must(setSuspended(owner, { userId: pest.id, on: true }));
  await runWorker();
  expect(await look()).toMatchObject({ host: { userId: ben.id }, toMove: [1], seats: [{ away: true }, {}] });
  expect(JSON.stringify(await look())).not.toMatch(/locked|suspen/i);
  expect((await look(lobby)).invited).toEqual([]);
  expect(await codeOf(createGame(ben, { invite: [pest.username] }))).toBe("not_invitable");

  await must(setSuspended(owner, { userId: pest.id, on: false }));
  expect((await look()).seats[0]).toMatchObject({ away: false, resigned: false, userId: pest.id });
  await must(finishNow(ben, { gameId }));
  await must(setSuspended(owner, { userId: pest.id, on: true }));
  expect(await codeOf(offerRematch(ben, { gameId }))).toBe("wrong_moment");
});

test("a suspended teacher's lesson plays on, unless it is paused", async () => {
  for (const paused of [false, true]) {
    const { teacher, tap, start } = await makeClass(["Ada", "Ben"]);
    await tap("Ada", "Ben");
    const lesson = await start();
    await must(pauseLesson(teacher, { ...lesson, paused }));
    await must(setSuspended(owner, { userId: teacher.id, on: true }));
    await finishDueLessons();
    expect((await lesson.look()).tables).toMatchObject([{ status: paused ? "finished" : "playing" }]);
  }
});

test("sign-up is as strict as the stricter of the owner and the server", async () => {
  const gameId = (await must(createGame(owner, {}))).game.id;
  const { invite } = await must(readLinks(owner, { gameId }));
  const admitted = async (mode) => {
    await must(setSignUpMode(owner, { mode }));
    const tries = [undefined, invite].map((held) => createGuest(newVisitor(), { name: "New", invite: held }));
    return (await Promise.all(tries)).map(({ ok }) => ok);
  };
  expect(await admitted("closed")).toEqual([false, false]);
  expect((await signUp(newVisitor(), { ...newCredentials(), invite })).error.key).toBe("ownerFailures.closed");
  expect(await admitted("invite")).toEqual([false, true]);
  expect(await admitted("open")).toEqual([true, true]);
  applySettings({ SIGNUP: "invite" });
  expect(await codeOf(createGuest(newVisitor(), { name: "New" }))).toBe("signup_closed");
  expect(await codeOf(setSignUpMode(owner, { mode: "open" }))).toBe("wrong_moment");
  applySettings();
});

test("reports carry the author's own words, are counted once each, and go with the account", async () => {
  const { gameId, game, players } = await startPlaying(3, { bots: 1 });
  const [ada, ben, cy] = players;
  await must(postMessage(cy, { gameId, text: "<b>Rude</b>" }));
  const [{ id: messageId }] = (await must(readChat(ada, { gameId }))).messages;
  for (const reporter of [ada, ada, ben]) await must(reportToOwner(reporter, { gameId, messageId }));
  const seatId = game.seats.find(({ userId }) => userId === cy.id).id;
  await must(reportToOwner(ada, { gameId, seatId }));
  const botsSeat = game.seats.find(({ kind }) => kind === "bot").id;
  expect(await codeOf(reportToOwner(ada, { gameId, seatId: botsSeat }))).toBe("not_found");
  expect(await codeOf(reportToOwner(cy, { gameId, messageId }))).toBe("not_found");

  const matters = await listMatters();
  expect(matters).toMatchObject([
    { kind: "message", text: "<b>Rude</b>", reporters: 2, author: { id: cy.id } },
    { kind: "name", text: "Cy", reporters: 1 },
  ]);
  expect(await exportOversight(ben.id)).toMatchObject({ owner: false, reportsMade: [{ text: "<b>Rude</b>" }] });
  await must(closeReport(owner, matters[0]));
  expect(await listMatters()).toMatchObject([{ kind: "name" }]);

  await advanceClock(1);
  for (const _ of [1, 2]) await must(deletePerson(owner, { userId: cy.id }));
  expect(await listMatters()).toEqual([]);
  expect((await readOwnerLog()).slice(0, 1)).toMatchObject([
    { act: "deleted", owner: owner.username, detail: cy.username },
  ]);
});

test("a reported message is taken down wherever its author wrote it, and nothing else is", async () => {
  const { gameId, players } = await startPlaying(2);
  const [ada, ben] = players;
  const { id: circleId } = await must(createCircle(ben, { name: "Us" }));
  for (const text of ["Rude", "Sorry"]) {
    await must(postMessage(ben, { gameId, text }));
    await must(postToCircle(ben, { circleId, text }));
  }
  const { game } = await must(postMessage(ada, { gameId, text: "Rude" }));
  const [{ id: messageId }] = (await must(readChat(ada, { gameId }))).messages;
  await must(reportToOwner(ada, { gameId, messageId }));
  const [matter] = await listMatters();
  for (const _ of [1, 2]) await must(takeDownMessage(owner, matter));

  expect((await must(readChat(ada, { gameId }))).messages).toMatchObject([
    { text: "Sorry" },
    { text: "Rude", userId: ada.id },
  ]);
  expect((await must(readChat(ben, { circleId }))).messages).toMatchObject([{ text: "Sorry" }]);
  expect((await must(readGame({ viewer: ada }, gameId))).chat.revision).toBe(game.chat.revision + 1);
  expect(await listMatters()).toEqual([]);
});

/** About 200 KB that can't be compressed. */
function largeDeck() {
  const cards = Array.from({ length: 500 }, () => ({
    prompt: randomBytes(270).toString("base64"),
    right: ["yes"],
    wrong: [],
  }));
  return { name: "Large", cards, ignoreAccents: false };
}

test("games with the same cards share one copy, and an edited deck gets another", async () => {
  const ada = await makeUser();
  const { id: deck } = await must(saveDeck(ada, largeDeck()));
  const play = () => must(createGame(ada, { rules: { ask: "jumps" }, deck }));
  const copies = () => db().$count(deckCopies, eq(deckCopies.chosenBy, ada.id));
  await Promise.all([play(), play(), play()]);
  expect(await copies()).toBe(1);
  await must(saveDeck(ada, { ...largeDeck(), id: deck }));
  await play();
  expect(await copies()).toBe(2);
});

test("at the quota nothing new is stored, a running game goes on, and deleting makes room", async () => {
  const { gameId, players, roll } = await startPlaying(2, instantWin);
  const [ada, ben] = players;
  const { id: circleId } = await must(createCircle(ada, { name: "Us" }));
  const { id: classId } = await must(createClass(ada, { name: "3B", names: ["Cy", "Di"] }));
  const lobbyId = (await must(createGame(ada, {}))).game.id;
  const decks = [];
  for (let saved = 0; saved < 6; saved++) decks.push(await must(saveDeck(ada, largeDeck())));
  const guest = await makeGuest();
  await must(saveDeck(guest, largeDeck()));
  applySettings({ QUOTA_MB: "1" });

  const additions = {
    game: () => createGame(ada, {}),
    copy: () => changeSettings(ada, { gameId: lobbyId, rules: { ask: "jumps" }, deck: decks[0].id }),
    deck: () => saveDeck(ada, largeDeck()),
    board: () => saveBoard(ada, { name: "Mine", board: presetBoards.classic }),
    message: () => postMessage(ada, { gameId, text: "Hi" }),
    class: () => createClass(ada, { name: "3C", names: [] }),
    lesson: () => startLesson(ada, { classId }),
    circle: () => createCircle(ada, { name: "Them" }),
    circleMessage: () => postToCircle(ada, { circleId, text: "Hi" }),
    circleGame: () => playTogether(ada, { circleId }),
    season: () => startSeason(ada, { circleId, games: 2, cadence: "weekly" }),
    guestsGame: () => createGame(guest, {}),
  };
  for (const [what, add] of Object.entries(additions)) expect(await codeOf(add()), what).toBe("storage_full");
  expect(inEnglish((await createGame(ada, {})).error)).toContain("1 MB");
  const [largest] = await listLargestAccounts();
  expect(largest).toMatchObject({ person: { id: ada.id }, quota: 1_000_000 });
  expect(largest.bytes / 1_000_000).toBeCloseTo(1.3, 0);

  await must(saveDeck(ada, { ...largeDeck(), ...decks[0] }));
  await must(postMessage(ben, { gameId, text: "Hi" }));
  await roll();
  expect((await offerRematch(ben, { gameId })).error.key).toBe("accountFailures.full.host");
  for (const deck of decks.slice(3)) await must(deleteDeck(ada, deck));
  await must(offerRematch(ada, { gameId }));
  applySettings();
});

test("failed deliveries are listed, and a test mail gives the mail server's own answer", async () => {
  await db().insert(outbox).values({ userId: owner.id, kind: "recover", channel: "email", attempts: 3 });
  expect(await readDeliveries()).toMatchObject({ mailIsOn: false, failingCount: 1, failing: [{ attempts: 3 }] });
  applySettings({ SMTP_URL: mailbox.url });
  const send = () => sendTestMail(owner, { email: "owner@example.org" });
  await must(send());
  expect(mailbox.received).toMatchObject([{ subject: expect.stringContaining("Test mail") }]);
  mailbox.refuse.recipient = "554 5.7.1 Relay access denied";
  expect(inEnglish((await send()).error)).toMatch(/Relay access denied/);
  expect(readTroubles()).toMatchObject([{ name: "mail", cause: expect.stringContaining("Relay access denied") }]);
  mailbox.refuse.recipient = undefined;
  await must(send());
  expect(readTroubles()).toEqual([]);
});

test("every kind of deed is in the log", async () => {
  expect(new Set((await readOwnerLog()).map(({ act }) => act))).toEqual(new Set(ownerActs));
});
