import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { outbox } from "@/db/schema/notifications";
import { DAY, MINUTE } from "@/lib/contracts/limits";
import { answerNewDevice, makeDeviceLink, makePrivateLink } from "@/lib/server/accounts/device-links";
import { createGuest } from "@/lib/server/accounts/guests";
import { endSession } from "@/lib/server/accounts/sessions";
import { createCircle } from "@/lib/server/circles/create";
import { addChild, joinCircle } from "@/lib/server/circles/members";
import { readCircle } from "@/lib/server/circles/read";
import { takeNames } from "@/lib/server/classes/tablets";
import { readGame } from "@/lib/server/games/read";
import { withFollowUps } from "@/lib/server/platform/follow-ups";
import { isSignedIn, newCredentials, newVisitor, seatTogether } from "@/test/accounts";
import { makeClass } from "@/test/classes";
import { advanceClock, applySettings, withDatabase } from "@/test/database";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { replaceSignIn } from "./merging";
import { readNotices } from "./notices";
import { followLink, previewLink } from "./other-device";
import { upgradeGuest } from "./profile";
import { answerRejoin, askToRejoin, finishRejoin, readRejoinStatus } from "./rejoining";
import { markSuspended } from "./suspension";

withDatabase();
beforeEach(() => applySettings());

const follow = (key: string, viewer = null, effect = "sign-in") => followLink(viewer, newVisitor(), { key, effect });
const guestInBrowser = async () => (await must(createGuest(newVisitor(), { name: "Gran" }))).viewer;
const exists = async ({ id }) => (await db().$count(users, eq(users.id, id))) > 0;

describe("a link for another device", () => {
  test("survives being looked at, signs in once, and the other devices can end what it opened", async () => {
    const gran = await guestInBrowser();
    const { token, code } = await must(makeDeviceLink(gran));
    for (const key of [token, ` ${code.toUpperCase().replace("-", " ")}`])
      expect(await must(previewLink(null, key, "here"))).toMatchObject({ person: { name: "Gran" }, effect: "sign-in" });
    const tries = await Promise.all([follow(token), follow(code), follow(token)]);
    const [laptop, ...more] = tries.flatMap((tried) => (tried.ok ? tried.value : []));
    expect([laptop.viewer.id, more]).toEqual([gran.id, []]);
    const id = laptop.viewer.sessionId;
    expect(await readNotices(gran)).toEqual([{ kind: "new-device", id, label: "test" }]);
    expect(await readNotices(laptop.viewer)).toEqual([]);
    expect(await db().select().from(outbox).where(eq(outbox.userId, gran.id))).toMatchObject([{ kind: "new-device" }]);
    await must(answerNewDevice(gran, { id, mine: false }));
    expect([await isSignedIn(laptop), await readNotices(gran)]).toEqual([false, []]);
  });

  test("ends when replaced, after ten minutes, and with the session that made it", async () => {
    const ada = await makeUser();
    const [replaced, old] = [await must(makeDeviceLink(ada)), await must(makeDeviceLink(ada))];
    expect(await codeOf(follow(replaced.token))).toBe("not_found");
    await advanceClock(10 * MINUTE + 1);
    expect(await codeOf(follow(old.code))).toBe("not_found");
    const { token } = await must(makeDeviceLink(ada));
    await endSession(ada, ada.sessionId);
    expect(await codeOf(follow(token))).toBe("not_found");
  });

  test("wrong codes shut an address out of codes, but not of links", async () => {
    applySettings({ RATE_LIMITS: "on" });
    const { token, code } = await must(makeDeviceLink(await makeUser()));
    const look = (key: string) => codeOf(previewLink(null, key, "a guesser"));
    for (let tried = 0; tried < 20; tried++) expect(await look("0000-0000")).toBe("not_found");
    expect([await look(code), await look(token)]).toEqual(["rate_limited", "ok"]);
  });

  test("moves a guest's games only if the confirmation said so, and an account keeps its sign-in", async () => {
    const [gran, ada] = [await makeGuest("Gran"), await makeUser()];
    const gameId = await seatTogether([await makeUser(), gran]);
    expect(await codeOf(follow((await must(makeDeviceLink(ada))).token, gran, "sign-in"))).toBe("wrong_moment");
    const { viewer } = await must(follow((await must(makeDeviceLink(gran))).token, ada, "adopt"));
    expect([viewer.id, await codeOf(readGame({ viewer }, gameId)), await exists(gran)]).toEqual([ada.id, "ok", false]);
  });

  test("a private link works until it is replaced, or its guest is suspended or makes an account", async () => {
    const gran = await makeGuest("Gran");
    const first = await must(makePrivateLink(gran));
    await advanceClock(20 * DAY);
    for (const _ of [1, 2]) expect((await must(follow(first.token))).viewer.id).toBe(gran.id);
    const { token } = await must(makePrivateLink(gran));
    expect(await codeOf(follow(first.token))).toBe("not_found");
    await withFollowUps((tx) => markSuspended(tx, gran.id, true));
    expect(await codeOf(follow(token))).toBe("not_found");
    await withFollowUps((tx) => markSuspended(tx, gran.id, false));
    await must(upgradeGuest((await must(follow(token))).viewer, newVisitor(), newCredentials()));
    expect(await codeOf(follow(token))).toBe("not_found");
  });

  test("a class's tablet has none, and is not merged into a teacher who signs in on it", async () => {
    const [tablet, teacher] = [await makeGuest(), await makeUser()];
    const earlier = await must(makePrivateLink(tablet));
    const { code, address, idOf } = await makeClass(["Sam"], teacher);
    await must(takeNames(tablet, { code, pupilIds: [idOf("Sam")] }, address));
    expect([await codeOf(makeDeviceLink(tablet)), await codeOf(follow(earlier.token))]).toEqual([
      "forbidden",
      "not_found",
    ]);
    await replaceSignIn(tablet, teacher);
    expect(await exists(tablet)).toBe(true);
  });
});

describe("asking to rejoin", () => {
  async function ask(path: string, name = "gran") {
    const asker = { path, secret: newVisitor().address };
    await must(askToRejoin(null, { ...asker, name }, asker.secret));
    const { id } = await readRejoinStatus(asker);
    const state = async () => (await readRejoinStatus(asker))?.state;
    return { id, state, finish: () => finishRejoin(null, newVisitor(), asker) };
  }

  test("the host's word gives that one game, also where newcomers need an invitation", async () => {
    const [ada, ben, gran] = [await makeUser(), await makeGuest("Ben"), await makeGuest("Grandma")];
    const [gameId, other] = [await seatTogether([ada, ben, gran]), await seatTogether([ben, gran])];
    applySettings({ SIGNUP: "invite" });
    const { id, finish } = await ask(`/games/${gameId}`);
    expect(await readNotices(ada)).toMatchObject([{ id, guests: [{ name: "Grandma", waitDays: 0 }, { name: "Ben" }] }]);
    expect([await codeOf(finish()), await codeOf(answerRejoin(ben, { id, guestId: gran.id }))]).toEqual([
      "not_found",
      "not_found",
    ]);
    await must(answerRejoin(ada, { id, guestId: gran.id }));
    const { viewer } = await must(finish());
    expect((await must(readGame({ viewer }, gameId))).seats[2]).toMatchObject({ userId: viewer.id, name: "Grandma" });
    expect([await codeOf(readGame({ viewer }, other)), await codeOf(readGame({ viewer: gran }, other))]).toEqual([
      "not_found",
      "ok",
    ]);
    expect(await codeOf(finish())).toBe("not_found");
  });

  test("another player's word gives a guest host their game back after a day", async () => {
    const [gran, ben] = [await makeGuest("Gran"), await makeUser()];
    const gameId = await seatTogether([gran, ben], { turnLimit: null });
    const { id, state, finish } = await ask(`/games/${gameId}`);
    await must(answerRejoin(ben, { id, guestId: gran.id }));
    expect(await state()).toBe("waiting");
    await advanceClock(DAY + 1);
    const { viewer } = await must(finish());
    expect((await must(readGame({ viewer }, gameId))).host.userId).toBe(viewer.id);
  });

  test("a member's word gives a guest their circle back only if they stay away for ten days", async () => {
    const [gran, ben] = [await makeGuest("Gran"), await makeUser()];
    const circleId = (await must(createCircle(gran, { name: "Bridge" }))).id;
    await must(joinCircle(ben, { token: (await must(readCircle(gran, { circleId }))).invite }));
    await must(addChild(gran, { circleId, name: "Kit" }));
    await must(createCircle(gran, { name: "Choir" }));
    async function approved() {
      const request = await ask(`/circles/${circleId}`);
      await must(answerRejoin(ben, { id: request.id, guestId: gran.id }));
      await advanceClock(9 * DAY);
      expect(await codeOf(request.finish())).toBe("not_found");
      return request;
    }
    const thief = await approved();
    await readNotices(gran);
    await advanceClock(2 * DAY);
    expect([await thief.state(), await codeOf(thief.finish())]).toEqual(["still-here", "not_found"]);

    const herself = await approved();
    await advanceClock(2 * DAY);
    const { viewer } = await must(herself.finish());
    const { ownerId, members } = await must(readCircle(viewer, { circleId }));
    expect([ownerId, members.find(({ child }) => child).userId]).toEqual([viewer.id, viewer.id]);
  });
});
