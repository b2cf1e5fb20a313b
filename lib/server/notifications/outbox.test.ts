import { eq } from "drizzle-orm";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { db } from "@/db/client";
import { outbox, pushSubscriptions } from "@/db/schema/notifications";
import { DAY, HOUR } from "@/lib/contracts/limits";
import { hashPassword } from "@/lib/server/accounts/passwords";
import { readRecoveryLink } from "@/lib/server/accounts/recovery-mail";
import { createGame } from "@/lib/server/games/create";
import { joinGame } from "@/lib/server/games/invitations";
import { resignGame } from "@/lib/server/games/leaving";
import { markSeen } from "@/lib/server/games/seen";
import { startGame } from "@/lib/server/games/start";
import { log } from "@/lib/server/platform/log";
import { advanceClock, applySettings, setClock, withDatabase } from "@/test/database";
import { runWorker, startPlaying } from "@/test/games";
import { startMailServer } from "@/test/mail-server";
import { codeOf, makeUser, must } from "@/test/people";
import { startPushService } from "@/test/push-service";
import { queueAccountMail } from "./account-mail";
import { confirmEmail, setEmail } from "./email-address";
import { deliverDue } from "./outbox";
import { readNotificationSettings, setChannel } from "./preferences";
import { subscribeDevice } from "./subscriptions";
import { unsubscribe } from "./unsubscribe";

const [mailbox, pushService] = [await startMailServer(), await startPushService()];
const settings = { SMTP_URL: mailbox.url, PUSH_HOSTS: pushService.host };
withDatabase(settings);
log.level = "silent";

beforeEach(async () => {
  applySettings(settings);
  Object.assign(mailbox, { down: false, received: [] });
  await db().delete(outbox);
  await setClock("2027-01-10T12:00:00Z");
});
afterAll(async () => {
  pushService.close();
  await mailbox.close();
});

async function wait(seconds = 0) {
  await advanceClock(seconds);
  await runWorker();
  // Two at once, as two servers would.
  for (const channel of ["push", "email"]) await Promise.all([deliverDue(channel), deliverDue(channel)]);
}

async function withPhone(name, values = {}) {
  const [user, phone] = [await makeUser(name, values), pushService.addDevice()];
  await must(subscribeDevice(user, phone.subscription));
  return Object.assign(user, { phone, titles: () => phone.received.map(({ title }) => title) });
}

const withMail = (name) => makeUser(name, { email: "ben@example.org", emailConfirmed: true });

describe("push", () => {
  test("each alert of a game arrives once, encrypted and signed, and never for your own doing", async () => {
    const [ada, ben] = [await withPhone("Ada"), await withPhone("Ben")];
    const gameId = (await must(createGame(ada, { invite: [ben.username], turnLimit: 4 * HOUR }))).game.id;
    for (const step of [
      () => {},
      () => joinGame(ben, { gameId }),
      () => startGame(ada, { gameId }),
      () => advanceClock(3 * HOUR),
      () => advanceClock(HOUR),
      () => resignGame(ada, { gameId }),
    ]) {
      await step();
      await wait();
    }
    expect([ada.titles(), ben.titles()]).toEqual([
      ["Everyone has joined", "Time is nearly up"],
      ["You're invited", "Your turn", "You win!"],
    ]);
    expect(ben.phone.received[1]).toEqual({
      title: "Your turn",
      body: "It's your turn in your game with Ada.",
      path: `/games/${gameId}`,
    });
    expect(ben.phone.requests[0].authorization).toMatch(/^vapid t=.+, k=/);
    expect(await db().$count(outbox)).toBe(0);
  });

  test("a stale alert is dropped", async () => {
    const ben = await withPhone("Ben");
    const { roll } = await startPlaying([await makeUser(), ben]);
    await roll();
    await roll();
    await wait();
    expect([ben.titles(), await db().$count(outbox)]).toEqual([[], 0]);
  });

  test.each([
    ["keeps looking", []],
    ["has just left", ["Your turn"]],
  ])("someone who %s gets %j", async (how, titles) => {
    const ben = await withPhone("Ben");
    const { gameId, roll } = await startPlaying([await makeUser(), ben]);
    await markSeen(ben, { gameId, seq: 0 });
    await roll();
    await wait(30);
    expect(ben.titles()).toEqual([]);
    if (how === "keeps looking") await markSeen(ben, { gameId, seq: 1 });
    await wait(60);
    expect(ben.titles()).toEqual(titles);
  });

  test("an alert waits for the end of quiet hours", async () => {
    const ben = await withPhone("Ben", { timeZone: "Australia/Sydney", quietFrom: 22 * 60, quietUntil: 7 * 60 });
    await (await startPlaying([await makeUser(), ben])).roll();
    await wait();
    await wait(8 * HOUR - 1);
    expect(ben.titles()).toEqual([]);
    await wait(1);
    expect(ben.titles()).toEqual(["Your turn"]);
  });

  test("a busy service is tried again, a dead subscription removed, and a redirect not followed", async () => {
    const [busy, dead, moved] = [await withPhone("Busy"), await withPhone("Dead"), await withPhone("Moved")];
    const elsewhere = pushService.addDevice();
    [busy.phone.status, dead.phone.status, moved.phone.status] = [503, 410, 307];
    moved.phone.headers = { location: elsewhere.subscription.endpoint };
    await must(createGame(await makeUser(), { invite: [busy.username, dead.username, moved.username] }));
    await wait();
    busy.phone.status = 201;
    await wait(15);
    expect([busy.titles(), elsewhere.requests]).toEqual([["You're invited"], []]);
    expect(await db().$count(pushSubscriptions, eq(pushSubscriptions.userId, dead.id))).toBe(0);
  });

  test("a channel that is off, or a service that is not listed, gets nothing", async () => {
    const [off, unlisted] = [await withPhone("Off"), await withPhone("Unlisted")];
    await must(setChannel(off, { channel: "push", on: false }));
    await must(createGame(await makeUser(), { invite: [off.username] }));
    await wait();
    applySettings({ PUSH_HOSTS: "push.invalid" });
    expect(await codeOf(subscribeDevice(off, off.phone.subscription))).toBe("invalid_input");
    await must(createGame(await makeUser(), { invite: [unlisted.username] }));
    await wait();
    expect([off.phone.requests, unlisted.phone.requests]).toEqual([[], []]);
  });
});

describe("mail", () => {
  const linkIn = (mail, page) => mail.text.match(new RegExp(`/${page}/(\\S+)`))[1];

  test("nothing is sent before the address is confirmed, and the link works once", async () => {
    const ben = await makeUser("Ben", { passwordHash: await hashPassword("a long password") });
    expect(await codeOf(setEmail(ben, { email: "ben@example.org", password: "wrong" }))).toBe("wrong_credentials");
    await must(setEmail(ben, { email: "ben@example.org", password: "a long password" }));
    await must(createGame(await makeUser(), { invite: [ben.username] }));
    await queueAccountMail(db(), ben.id, "recover");
    await wait();
    expect(mailbox.received).toMatchObject([
      { to: [{ address: "ben@example.org" }], subject: "Snakes and Ladders: Confirm your address" },
    ]);
    const token = linkIn(mailbox.received[0], "confirm-email");
    expect([await codeOf(confirmEmail({ token })), await codeOf(confirmEmail({ token }))]).toEqual(["ok", "not_found"]);
    await queueAccountMail(db(), ben.id, "recover");
    await wait();
    expect(await must(readRecoveryLink(linkIn(mailbox.received[1], "recover")))).toBe(ben.username);
  });

  test("a name stays plain text, and one click unsubscribes", async () => {
    const [host, ben] = [await makeUser("host", { displayName: `=<b>"Bcc: x"</b> שלום` }), await withMail("Ben")];
    await must(createGame(host, { invite: [ben.username] }));
    await wait();
    const [mail] = mailbox.received;
    expect([mail.html, mail.text.startsWith(`=<b>"Bcc: x"</b> שלום invites you`)]).toEqual([undefined, true]);
    const headers = Object.fromEntries(mail.headers.map(({ key, value }) => [key, value]));
    const token = linkIn(mail, "unsubscribe");
    expect(headers).toMatchObject({
      "list-unsubscribe": `<http://localhost:3000/api/v1/unsubscribe/${token}>`,
      "list-unsubscribe-post": "List-Unsubscribe=One-Click",
    });
    expect(await codeOf(unsubscribe({ token: token.replace(ben.id, host.id) }))).toBe("not_found");
    await must(unsubscribe({ token }));
    await must(createGame(host, { invite: [ben.username] }));
    await wait();
    expect(mailbox.received).toHaveLength(1);
  });

  test("there is at most one mail for a game in four hours", async () => {
    const { roll } = await startPlaying([await makeUser(), await withMail("Ben")]);
    await roll();
    await wait();
    await roll();
    await roll();
    await wait(4 * HOUR - 1);
    expect(mailbox.received).toHaveLength(1);
    await wait(1);
    expect(mailbox.received).toHaveLength(2);
  });

  test("a dead mail server loses no alert, and is asked less and less often", async () => {
    mailbox.down = true;
    await (await startPlaying([await makeUser(), await withMail("Ben")])).roll();
    const attempts = [];
    for (const seconds of [0, 14, 1, 29, 1]) {
      await wait(seconds);
      attempts.push((await db().select().from(outbox))[0].attempts);
    }
    expect(attempts).toEqual([1, 1, 2, 2, 3]);
    mailbox.down = false;
    await wait(DAY);
    expect(mailbox.received).toMatchObject([{ subject: "Snakes and Ladders: Your turn" }]);
  });

  test("without SMTP, nothing is queued or offered", async () => {
    applySettings({});
    const ben = await withMail("Ben");
    await must(createGame(await makeUser(), { invite: [ben.username] }));
    expect([await db().$count(outbox), (await readNotificationSettings(ben)).email]).toEqual([0, null]);
  });
});
