import { text as readText } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/db/client";
import { messages } from "@/db/schema/chat";
import { blocks } from "@/db/schema/friends";
import { nextGameRequests } from "@/db/schema/members";
import { outbox, pushSubscriptions } from "@/db/schema/notifications";
import { DAY, HOUR, limits, MINUTE } from "@/lib/contracts/limits";
import { hashPassword } from "@/lib/server/accounts/passwords";
import { postMessage, postToCircle, readChat, takeDownMessages } from "@/lib/server/chat/messages";
import { createCircle } from "@/lib/server/circles/create";
import { playTogether } from "@/lib/server/circles/games";
import { joinCircle } from "@/lib/server/circles/members";
import { deliverDuePosts } from "@/lib/server/circles/posts";
import { readCircle } from "@/lib/server/circles/read";
import { tallyEndedGames } from "@/lib/server/circles/tally";
import { setWebhook, testWebhook } from "@/lib/server/circles/webhook";
import { createGame } from "@/lib/server/games/create";
import { joinGame } from "@/lib/server/games/invitations";
import { setNextGame } from "@/lib/server/games/invite-link";
import { resignGame } from "@/lib/server/games/leaving";
import { readLinks, setLink } from "@/lib/server/games/links";
import { readGame } from "@/lib/server/games/read";
import { remindPlayer } from "@/lib/server/games/reminders";
import { rollSeat } from "@/lib/server/games/rolls";
import { markSeen } from "@/lib/server/games/seen";
import { startGame } from "@/lib/server/games/start";
import { log } from "@/lib/server/platform/log";
import { exportAccount } from "@/lib/server/top/export";
import { advanceClock, applySettings, setClock, withDatabase } from "@/test/database";
import { longBoard, runWorker, startPlaying } from "@/test/games";
import { startMailServer } from "@/test/mail-server";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { startPushService } from "@/test/push-service";
import { queueAccountMail } from "./account-mail";
import { isAllowedWebhook } from "./chat-services";
import { confirmEmail, readConfirmationLink, removeEmail, setEmail } from "./email-address";
import { sendMail } from "./mail";
import { deliverDue } from "./outbox";
import { readNotificationSettings, readReach, setChannel, setChatAlerts, setQuietHours } from "./preferences";
import { readRecoveryLink } from "./recovery-mail";
import { rollFromAlert } from "./roll-button";
import { renewSubscription, subscribeDevice } from "./subscriptions";
import { unsubscribe } from "./unsubscribe";

const [mailbox, pushService] = [await startMailServer(), await startPushService()];
const settings = { SMTP_URL: mailbox.url, PUSH_HOSTS: pushService.host, WEBHOOK_HOSTS: pushService.host };
withDatabase(settings);
log.level = "silent";

beforeEach(async () => {
  applySettings(settings);
  Object.assign(mailbox, { down: false, refuse: {}, received: [] });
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

const withMail = (name, values = {}) => makeUser(name, { email: "ben@example.org", emailConfirmed: true, ...values });
const subjects = () => mailbox.received.map(({ subject }) => subject.replace("Snakes and Ladders: ", ""));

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
      ["Everyone has answered", "Time is nearly up"],
      ["You're invited", "Your turn", "You win!"],
    ]);
    expect(ben.phone.received[1]).toEqual({
      title: "Your turn",
      body: expect.stringMatching(/Ada.+ \d+ and leads\. You are at the start, with 4 hours left\.$/),
      waiting: 1,
      roll: { label: "Roll", gameId, seat: 1, n: 0, ticket: expect.any(String) },
      path: `/games/${gameId}`,
      lang: "en",
      dir: "ltr",
    });
    expect(ben.phone.requests.map(({ urgency }) => urgency)).toEqual(["high", "high", "normal"]);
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

  test.each([
    ["seconds", () => "600"],
    ["a date", () => new Date(Date.now() + 600_000).toUTCString()],
  ])("a service that asks for a wait in %s is left alone for that long", async (_form, retryAfter) => {
    const ben = await withPhone("Ben");
    Object.assign(ben.phone, { status: 429, headers: { "retry-after": retryAfter() } });
    await must(createGame(await makeUser(), { invite: [ben.username] }));
    await wait();
    ben.phone.status = 201;
    await wait(5 * MINUTE);
    expect(ben.phone.requests).toHaveLength(1);
    await wait(5 * MINUTE);
    expect(ben.titles()).toEqual(["You're invited"]);
  });

  test("a browser that replaces its subscription keeps its alerts, and nobody else can move them", async () => {
    const [ben, renewed] = [await withPhone("Ben"), pushService.addDevice()];
    const [old, next] = [ben.phone.subscription, renewed.subscription];
    expect(await codeOf(renewSubscription("here", { old: { ...old, keys: next.keys }, next }))).toBe("not_found");
    await must(renewSubscription("here", { old, next }));
    await must(createGame(await makeUser(), { invite: [ben.username] }));
    await wait();
    expect([ben.phone.received.length, renewed.received.length]).toEqual([0, 1]);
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

  test("nothing is sent before the address is confirmed, and its link tells the truth", async () => {
    const ben = await makeUser("Ben", { passwordHash: await hashPassword("a long password") });
    expect(await codeOf(setEmail(ben, { email: "ben@example.org", password: "wrong" }))).toBe("wrong_credentials");
    await must(setEmail(ben, { email: "ben@example.org", password: "a long password" }));
    await must(createGame(await makeUser(), { invite: [ben.username] }));
    await queueAccountMail(db(), ben.id, "recover");
    await wait();
    expect(mailbox.received).toMatchObject([
      { to: [{ address: "ben@example.org" }], subject: "Snakes and Ladders: Confirm your address" },
    ]);
    await must(setEmail(ben, { email: "ben@example.org", password: "a long password" }));
    await wait();
    const [replaced, token] = mailbox.received.map((mail) => linkIn(mail, "confirm-email"));
    expect(await confirmEmail({ token: replaced })).toMatchObject({ error: { key: "accountFailures.link.replaced" } });
    await must(confirmEmail({ token }));
    await must(setChannel(ben, { channel: "email", on: false }));
    await must(confirmEmail({ token }));
    expect(await must(readConfirmationLink(token))).toEqual({ confirmed: true });
    expect((await readNotificationSettings(ben)).email).toMatchObject({ on: false, state: "confirmed" });
    await queueAccountMail(db(), ben.id, "recover");
    await wait();
    expect(await must(readRecoveryLink(linkIn(mailbox.received[2], "recover")))).toBe(ben.username);
    await must(removeEmail(ben));
    expect(await confirmEmail({ token })).toMatchObject({ error: { key: "accountFailures.link.address-changed" } });
  });

  test.each([
    [{ recipient: "550 5.1.1 No such user" }, "refused", 0],
    [{ recipient: "550 Mailbox unavailable" }, "refused", 0],
    [{ message: "554 5.7.1 Looks like spam" }, "refused", 0],
    [{ recipient: "554 5.7.1 Relay access denied" }, "delayed", 1],
    [{ recipient: "550 Relaying not permitted" }, "delayed", 1],
    [{ recipient: "530 5.7.0 Authentication required" }, "delayed", 1],
    [{ recipient: "450 4.2.0 Greylisted" }, "delayed", 1],
    [{ message: "451 4.3.0 Try later" }, "delayed", 1],
  ])("%j is logged with its text, and shown as %s", async (refuse, state, sentLater) => {
    const warn = vi.spyOn(log, "warn");
    onTestFinished(() => warn.mockRestore());
    const ben = await makeUser("Ben", { email: "ben@example.org" });
    mailbox.refuse = refuse;
    await queueAccountMail(db(), ben.id, "confirm-email");
    await wait();
    expect(warn.mock.calls[0][0].err.message).toContain(refuse.recipient ?? refuse.message);
    expect((await readNotificationSettings(ben)).email.state).toBe(state);
    mailbox.refuse = {};
    await wait(HOUR);
    expect(mailbox.received).toHaveLength(sentLater);
  });

  test("where STARTTLS is required and not offered, nothing is sent", async () => {
    applySettings({ SMTP_URL: `${mailbox.url}?requireTLS=true` });
    const notice = { title: "Hello", body: "Hello", path: "/", language: "en" };
    await expect(sendMail("ben@example.org", notice)).rejects.toThrow(/STARTTLS/);
  });

  test("each reader gets their own language, and Arabic runs right to left", async () => {
    const host = await makeUser("host", { displayName: "<b>Ada" });
    const [jo, noor] = [await withPhone("Jo", { language: "de" }), await withMail("Noor", { language: "ar" })];
    await must(createGame(host, { invite: [jo.username, noor.username] }));
    await wait();
    expect(jo.phone.received).toMatchObject([{ title: "Du bist eingeladen", lang: "de" }]);
    const [{ subject, text, html }] = mailbox.received;
    expect(subject + text.replace(/http\S+|<b>Ada/g, "")).not.toMatch(/[a-z]/i);
    expect(text).toContain("\u2068<b>Ada\u2069");
    expect(html).toMatch(/^<div lang="ar" dir="rtl">.*&#60;b&#62;Ada/);
  });

  test("a name stays plain text, and one click unsubscribes", async () => {
    const [host, ben] = [await makeUser("host", { displayName: `=<b>"Bcc: x"</b> שלום` }), await withMail("Ben")];
    await must(createGame(host, { invite: [ben.username] }));
    await wait();
    const [mail] = mailbox.received;
    expect([mail.html, mail.text.startsWith(`\u2068=<b>"Bcc: x"</b> שלום\u2069 invites you`)]).toEqual([
      undefined,
      true,
    ]);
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

  test("someone who ignores a game's mail gets one in four hours", async () => {
    const { gameId, game, host, roll } = await startPlaying([await makeUser(), await withMail("Ben")]);
    await roll();
    await wait();
    await must(remindPlayer(host, { gameId, seatId: game.seats[1].id }));
    await wait(4 * HOUR - 1);
    expect(subjects()).toEqual(["Your turn"]);
    await wait(1);
    expect(subjects()).toEqual(["Your turn", "A reminder: it's your turn"]);
  });

  test("someone who rolls is told of their next turn at once", async () => {
    const { roll } = await startPlaying([await makeUser(), await withMail("Ben")]);
    await roll();
    for (const turn of [1, 2, 3]) {
      await wait();
      expect(mailbox.received).toHaveLength(turn);
      await advanceClock(MINUTE);
      await roll();
      await roll();
    }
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

describe("a player with alerts on", () => {
  const nights = { quietFrom: 22 * 60, quietUntil: 7 * 60 };

  test.each([
    ["five minutes", 5 * MINUTE, {}, "12:00", 4 * MINUTE],
    ["an hour", HOUR, {}, "12:00", 15 * MINUTE],
    ["an hour that ends in their quiet hours", HOUR, nights, "21:30", 15 * MINUTE],
    ["an hour that ends just after their quiet hours", HOUR, nights, "06:01", 15 * MINUTE],
    ["two days", 2 * DAY, nights, "03:00", HOUR],
  ])(
    "joins from the mail, leaves, and is told before each deadline of %s",
    async (_name, turnLimit, hours, at, notice) => {
      await setClock(`2027-01-09T12:00:00Z`);
      const [ada, ben] = [await makeUser("Ada"), await withMail("Ben", hours)];
      const gameId = (await must(createGame(ada, { invite: [ben.username], turnLimit, board: longBoard }))).game.id;
      await wait();
      await must(joinGame(ben, { gameId }));
      await setClock(`2027-01-10T${at}:00Z`);
      await must(startGame(ada, { gameId }));
      expect(subjects()).toEqual(["You're invited"]);
      for (const n of [0, 1, 2]) {
        const { game } = await must(rollSeat(ada, { gameId, seat: 0, n }));
        mailbox.received = [];
        await wait();
        await setClock(new Date(Date.parse(game.seats[1].deadline) - notice * 1000));
        await wait();
        expect(subjects(), `turn ${n + 1}`).toContain(turnLimit < HOUR ? "Your turn" : "Time is nearly up");
        await wait(notice);
        expect((await must(readGame({ viewer: ada }, gameId))).seats[1].rolls).toBe(n + 1);
      }
    },
  );

  test("hears of their first turn at once, though the invitation was a minute ago", async () => {
    const [ada, ben] = [await makeUser("Ada"), await withMail("Ben")];
    const gameId = (await must(createGame(ada, { invite: [ben.username], board: longBoard }))).game.id;
    await wait();
    await advanceClock(MINUTE);
    await must(joinGame(ben, { gameId }));
    await must(startGame(ada, { gameId }));
    await must(rollSeat(ada, { gameId, seat: 0, n: 0 }));
    await wait();
    expect(subjects()).toEqual(["You're invited", "Your turn"]);
  });

  test("gets held mail as soon as they switch quiet hours off", async () => {
    await setClock("2027-01-10T23:00:00Z");
    const ben = await withMail("Ben", nights);
    await (await startPlaying([await makeUser(), ben])).roll();
    await wait();
    expect(subjects()).toEqual([]);
    await must(setQuietHours(ben, { timeZone: "UTC", quietFrom: null, quietUntil: null }));
    await wait();
    expect(subjects()).toEqual(["Your turn"]);
  });
});

const plain = (text) => text.replace(/[\u2068\u2069]/g, "");

async function makeCircle(owner, other, name = "Sundays") {
  const circleId = (await must(createCircle(owner, { name }))).id;
  await must(joinCircle(other, { token: (await must(readCircle(owner, { circleId }))).invite }));
  return circleId;
}

describe("alerts about turns", () => {
  test("the Roll button rolls once, and only for its own player", async () => {
    const [ada, ben] = [await makeUser("Ada"), await withPhone("Ben")];
    const { gameId, roll } = await startPlaying([ada, ben]);
    await roll();
    await wait();
    const button = ben.phone.received.at(-1).roll;
    expect(await codeOf(rollFromAlert(ada, button))).toBe("not_found");
    expect(await must(rollFromAlert(ben, button))).toEqual({ open: false, waiting: 0 });
    await roll();
    expect(await codeOf(rollFromAlert(ben, button))).toBe("stale_roll");
    expect(await must(readReach(ben, gameId))).toMatchObject({ unreached: [ada.id], reachesYou: true });
  });

  test("several waiting games make one mail", async () => {
    const [ada, ben] = [await makeUser("Ada"), await withMail("Ben")];
    const started = [];
    for (let count = 0; count < 3; count++) started.push(await startPlaying([ada, ben]));
    for (const { roll } of started) await roll();
    await wait();
    await wait(10 * MINUTE);
    expect(subjects()).toEqual(["3 games are waiting for you"]);
    for (const { gameId } of started) expect(mailbox.received[0].text).toContain(`/games/${gameId}`);
  });
});

test("an alert for a game for little ones names no leader", async () => {
  const ben = await withPhone("Ben");
  const { roll } = await startPlaying([await makeUser("Ada"), ben], { rules: { ending: "everyone" } });
  await roll();
  await wait(MINUTE);
  const { body } = ben.phone.received.at(-1);
  expect(body).toMatch(/Ada.+ \d+\./);
  expect(body).not.toContain("leads");
});

test("a host hears once of each who asks for the next game, after quiet hours and unless blocked", async () => {
  const ada = await withPhone("Ada", { email: "ada@example.org", emailConfirmed: true });
  const [ben, cy, dee, eve] = await Promise.all(["Ben", "Cy", "Dee", "Eve"].map((name) => makeUser(name)));
  const gameId = (await must(createGame(ada, { invite: [ben.username] }))).game.id;
  await must(setLink(ada, { gameId, kind: "invite", on: true }));
  const token = String((await must(readLinks(ada, { gameId }))).invite);
  await must(joinGame(ben, { gameId }));
  await must(startGame(ada, { gameId }));
  // As many as Home shows are already waiting at another of her games.
  const earlier = { gameId: (await must(createGame(ada, {}))).game.id, createdAt: new Date(0) };
  const crowd = await Promise.all(Array.from({ length: limits.players.max }, () => makeGuest()));
  await db()
    .insert(nextGameRequests)
    .values(crowd.map(({ id }) => ({ ...earlier, userId: id })));
  await db().delete(outbox);
  for (const on of [true, true, false, true]) {
    await must(setNextGame(cy, { token, on }));
    await wait(1);
  }
  await must(setQuietHours(ada, { timeZone: "UTC", quietFrom: 660, quietUntil: 780 }));
  for (const asker of [eve, dee]) await must(setNextGame(asker, { token, on: true }));
  await db().insert(blocks).values({ blockerId: ada.id, blockedId: eve.id });
  await wait(1);
  expect(ada.titles()).toHaveLength(1);
  await wait(HOUR);
  const told = ["Cy asks to be in the next game", "Dee asks to be in the next game"];
  expect([ada.titles().map(plain), subjects().map(plain)]).toEqual([told, told]);
  expect(JSON.stringify(ada.phone.received)).not.toContain("Eve");
});

describe("alerts about chat", () => {
  test("a game's messages are gathered, without those taken down", async () => {
    const [ada, ben] = [await makeUser("Ada"), await withPhone("Ben")];
    const { gameId } = await startPlaying([ada, ben]);
    for (const text of ["One", "Rude", "Two"]) await must(postMessage(ada, { gameId, text }));
    await takeDownMessages(eq(messages.text, "Rude"));
    await wait(3 * MINUTE);
    expect(ben.phone.received.map(({ title, body }) => [title, plain(body)])).toEqual([
      ["2 new messages", "Ada: One\nAda: Two"],
    ]);
  });

  test.each([
    ["has not looked", 1, () => {}],
    ["has read them", 0, (ben, _ada, circleId) => readChat(ben, { circleId })],
    ["has switched them off", 0, (ben) => setChatAlerts(ben, { on: false })],
    ["has blocked the writer", 0, (ben, ada) => db().insert(blocks).values({ blockerId: ben.id, blockedId: ada.id })],
    ["is asleep", 0, (ben) => setQuietHours(ben, { timeZone: "UTC", quietFrom: 660, quietUntil: 780 })],
  ])("a circle's member who %s gets %i", async (_how, count, act) => {
    const [ada, ben] = [await makeUser("Ada"), await withPhone("Ben")];
    const circleId = await makeCircle(ada, ben);
    for (const text of ["Tonight?", "At eight"]) await must(postToCircle(ada, { circleId, text }));
    await act(ben, ada, circleId);
    await wait(3 * MINUTE);
    expect(ben.phone.received).toHaveLength(count);
  });
});

describe("a circle's group chat", () => {
  async function connected(path, name) {
    const [ada, ben, chat] = [await makeUser("Ada"), await makeUser("Ben"), pushService.addChat(path)];
    const circleId = await makeCircle(ada, ben, name);
    await must(setWebhook(ada, { circleId, url: chat.url }));
    return { ada, ben, chat, circleId };
  }

  test("only its owner sets the address, only on a listed host, and it never comes back", async () => {
    const { ada, ben, chat, circleId } = await connected("/secret-topic", "Night Owls");
    expect(await codeOf(setWebhook(ben, { circleId, url: null }))).toBe("forbidden");
    const { host } = pushService;
    for (const url of [
      `http://${host}/a`,
      `https://a:b@${host}/a`,
      `https://${host}@chat.invalid/a`,
      "https://chat.invalid/a",
      "",
    ])
      expect(await codeOf(setWebhook(ada, { circleId, url }))).toBe("invalid_input");
    const replies = [await testWebhook(ada, { circleId }), await readCircle(ada, { circleId })];
    expect([chat.received.length, JSON.stringify(replies).includes("secret-topic")]).toEqual([1, false]);
    const exported = await readText(await must(exportAccount(ada)));
    expect([exported.includes("Night Owls"), exported.includes("secret-topic")]).toEqual([true, false]);
    expect(await must(setWebhook(ada, { circleId, url: chat.url }))).toEqual({
      webhook: { service: "ntfy", failure: null },
    });
    expect(await must(setWebhook(ada, { circleId, url: null }))).toEqual({ webhook: null });
  });

  test("an address that only looks like a listed one is refused", () => {
    applySettings({ ...settings, WEBHOOK_HOSTS: "chat.invalid" });
    expect(isAllowedWebhook("https://chat.invalid/a")).toBe(true);
    const refused = [
      "https://chat.invalid.other.invalid/a",
      "https://mychat.invalid/a",
      "https://sub.chat.invalid/a",
      "https://ch\u0430t.invalid/a",
      "https://other.invalid/chat.invalid/a",
      "https://chat.invalid@other.invalid/a",
      "https://a:b@chat.invalid/a",
      "http://chat.invalid/a",
      "https://chat.invalid:8443/a",
    ];
    expect(refused.filter(isAllowedWebhook)).toEqual([]);
  });

  test("it hears of the start, the wait and the result, after the pause that it asks for", async () => {
    const { ada, ben, chat, circleId } = await connected("/news");
    const { gameId } = await must(playTogether(ada, { circleId, after: null }));
    const after = async (seconds) => {
      await advanceClock(seconds);
      await deliverDuePosts();
      return chat.received.splice(0).map((text) => plain(text).replace("Circle: Sundays\n", ""));
    };
    Object.assign(chat, { status: 429, headers: { "Retry-After": "600" } });
    await after(0);
    chat.status = 200;
    expect(await after(5 * MINUTE)).toEqual([]);
    expect(await after(6 * MINUTE)).toEqual([expect.stringMatching(/^A game has begun: (Ada and Ben|Ben and Ada)/)]);
    expect(await after(7 * HOUR)).toEqual([expect.stringMatching(/^Waiting for (Ada|Ben)/)]);
    expect(await after(7 * HOUR)).toEqual([]);
    for (const player of [ada, ben]) for (const seat of [0, 1]) await rollSeat(player, { gameId, seat, n: 0 });
    await must(resignGame(ben, { gameId }));
    await tallyEndedGames();
    expect(await after(1)).toEqual([expect.stringMatching(/^Ada wins!.*\nStandings:\n1\. Ada/)]);
  });

  test.each([
    ["/api/webhooks/1/a", { content: expect.stringContaining("\\<\\@1\\> \\*a\\*"), allowed_mentions: { parse: [] } }],
    ["/services/a/b/c", { text: expect.stringContaining("&lt;@1&gt; *a*"), mrkdwn: false }],
  ])("names stay text at %s", async (path, body) => {
    const { ada, chat, circleId } = await connected(path, "<@1> *a*");
    await testWebhook(ada, { circleId });
    expect(JSON.parse(chat.received[0])).toMatchObject(body);
  });

  test("a redirect is not followed, and the owner is told", async () => {
    const [{ ada, chat, circleId }, elsewhere] = [await connected("/old"), pushService.addChat("/new")];
    Object.assign(chat, { status: 307, headers: { Location: elsewhere.url } });
    expect(await must(testWebhook(ada, { circleId }))).toEqual({ webhook: { service: "ntfy", failure: "moved" } });
    expect(elsewhere.received).toEqual([]);
  });
});
