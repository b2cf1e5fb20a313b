import { afterAll, beforeAll, expect, test } from "vitest";
import { db } from "@/db/client";
import { outbox } from "@/db/schema/notifications";
import { DAY, HOUR } from "@/lib/contracts/limits";
import { ownerActs } from "@/lib/contracts/owner";
import { createGuest } from "@/lib/server/accounts/guests";
import { makeRecoveryCode, recoverByCode } from "@/lib/server/accounts/recovery";
import { recoverByLink } from "@/lib/server/accounts/recovery-mail";
import { createApiToken, findViewer } from "@/lib/server/accounts/sessions";
import { signIn } from "@/lib/server/accounts/sign-in";
import { signUp } from "@/lib/server/accounts/sign-up";
import { postMessage, readMessages } from "@/lib/server/games/chat";
import { createGame } from "@/lib/server/games/create";
import { readLinks } from "@/lib/server/games/links";
import { inEnglish } from "@/lib/server/i18n/translator";
import { log } from "@/lib/server/platform/log";
import { isSignedIn, makeAccount, newCredentials, newVisitor } from "@/test/accounts";
import { advanceClock, applySettings, withDatabase } from "@/test/database";
import { startPlaying } from "@/test/games";
import { startMailServer } from "@/test/mail-server";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { readDeliveries, sendTestMail } from "./deliveries";
import { exportOversight } from "./export";
import { readTroubles } from "./overview";
import { readOwnerLog } from "./owner-log";
import { appointOwner, becomeOwner, dismissOwner, isOwner, makeOwnerLink } from "./ownership";
import { deletePerson, listPeople, makeResetLink, setSuspended } from "./people";
import { closeReport, listMatters, reportToOwner } from "./reports";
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
  const [{ id: messageId }] = (await must(readMessages(ada, gameId))).messages;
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
