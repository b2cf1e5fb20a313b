import { eq, sql } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { rateLimits } from "@/db/schema/limits";
import { signInInput } from "@/lib/contracts/accounts";
import { DAY, limits, MINUTE } from "@/lib/contracts/limits";
import { createGame } from "@/lib/server/games/create";
import { readLinks, setLink } from "@/lib/server/games/links";
import { checkLimit, forgetLapsedLimits } from "@/lib/server/limits/check-limit";
import { makeOwnerLink } from "@/lib/server/owner/ownership";
import { upgradeGuest } from "@/lib/server/top/profile";
import { removeExpiredSecrets } from "@/lib/server/worker/clean-up";
import { isSignedIn, makeAccount, newCredentials, newVisitor } from "@/test/accounts";
import { PASSWORD } from "@/test/api";
import { advanceClock, applySettings, withDatabase } from "@/test/database";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { confirmIdentity } from "./confirmation";
import { createGuest } from "./guests";
import { listSessions } from "./overview";
import { hashPassword } from "./passwords";
import { endSession, findViewer, openSession } from "./sessions";
import { signIn } from "./sign-in";
import { signUp } from "./sign-up";

withDatabase();
beforeEach(() => applySettings());

const times = <T>(count: number, work: () => Promise<T>) => Promise.all(Array.from({ length: count }, work));

describe("SIGNUP=invite", () => {
  beforeEach(() => applySettings({ SIGNUP: "invite" }));

  test("the first account needs the owner's link", async () => {
    await db().execute(sql`truncate ${users} cascade`);
    expect(await codeOf(createGuest(newVisitor(), { name: "Early" }))).toBe("signup_closed");
    const link = String(await makeOwnerLink())
      .split("/")
      .at(-1);
    const signUpWith = (invite?: string) => signUp(newVisitor(), { ...newCredentials(), invite });
    for (const invite of [undefined, "", "guess"])
      expect((await signUpWith(invite)).error.key).toBe("accountFailures.needsOwnerLink");
    expect(await codeOf(signUpWith(link))).toBe("ok");
    expect((await signUpWith()).error.key).toBe("accountFailures.signUpClosed");
  });

  test("lets in holders of an invite link, until it is turned off", async () => {
    const host = await makeUser();
    const gameId = (await must(createGame(host, {}))).game.id;
    const { watch } = await must(setLink(host, { gameId, kind: "watch", on: true }));
    const { invite } = await must(readLinks(host, { gameId }));
    const tryBoth = async (token: string | null) => [
      await codeOf(signUp(newVisitor(), { ...newCredentials(), invite: String(token) })),
      await codeOf(createGuest(newVisitor(), { name: "Gran", invite: String(token) })),
    ];
    expect(await tryBoth(invite)).toEqual(["ok", "ok"]);
    await must(setLink(host, { gameId, kind: "invite", on: false }));
    for (const token of [invite, watch, "\0"]) expect(await tryBoth(token)).toEqual(["signup_closed", "signup_closed"]);
  });
});

describe("signing up and in", () => {
  test("a username is one name in any case or width, and is shown as typed", async () => {
    await must(signUp(newVisitor(), { username: "Straße", password: PASSWORD }));
    expect(await codeOf(signUp(newVisitor(), { username: "STRASSE", password: PASSWORD }))).toBe("username_taken");
    const typed = signInInput.parse({ username: " @ｓｔｒａｓｓｅ ", password: PASSWORD });
    expect((await must(signIn(newVisitor(), typed))).viewer.username).toBe("Straße");
  });

  test("a look-alike of a username is refused, and honest names in any script are not", async () => {
    const take = (username: string) => codeOf(signUp(newVisitor(), { username, password: PASSWORD }));
    for (const name of ["maria", "мария", "Μαρία", "marla", "María", "مريم", "李雷", "Paul", "Zoe", "Zoë"])
      expect(await take(name), name).toBe("ok");
    for (const name of ["m\u0430ria", "\u039cari\u0430", "rnaria", "PauI", "\u0440aul", "Zo\u0451"])
      expect(await take(name), name).toBe("username_taken");
    const upgrade = upgradeGuest(await makeGuest(), newVisitor(), { username: "mar\u0456a", password: PASSWORD });
    expect(await upgrade).toMatchObject({ error: { key: "accountFailures.username.lookAlike", field: "username" } });
    expect((await Promise.all(["oscar", "\u043escar"].map(take))).sort()).toEqual(["ok", "username_taken"]);
  });

  test("look-alikes from before the rule keep working, and are protected by it", async () => {
    const passwordHash = await hashPassword(PASSWORD);
    for (const username of ["carla", "c\u0430rla"])
      await makeUser("old", { username, usernameKey: username, passwordHash });
    expect(await codeOf(signUp(newVisitor(), { username: "carl\u0430", password: PASSWORD }))).toBe("username_taken");
    expect(await codeOf(signIn(newVisitor(), { username: "c\u0430rla", password: PASSWORD }))).toBe("ok");
  });

  test.each([
    "password",
    "12345678",
    "Password1",
    "00000000",
    "987654321",
    "Grandmother7",
    "        ",
    " \t\u00a0\u3000    ",
    "  password ",
    "P@ssw0rd",
  ])("%s is refused as a password", async (password) => {
    const refused = await signUp(newVisitor(), { username: "grandmother7", password });
    expect(refused).toMatchObject({ error: { code: "invalid_input", field: "password" } });
  });

  test("an unknown name and a wrong password get the same answer", async () => {
    const { username } = await makeAccount();
    const wrongPassword = await signIn(newVisitor(), { username, password: PASSWORD.toUpperCase() });
    expect(wrongPassword).toMatchObject({ error: { code: "wrong_credentials" } });
    expect(await signIn(newVisitor(), signInInput.parse({ username: "no\0body", password: PASSWORD }))).toEqual(
      wrongPassword,
    );
  });

  test("only hashes are stored, the password's by Argon2id", async () => {
    const { viewer, secret } = await makeAccount();
    const [row] = await db()
      .select()
      .from(users)
      .innerJoin(sessions, eq(sessions.userId, users.id))
      .where(eq(users.id, viewer.id));
    expect(row.users.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    expect(JSON.stringify(row)).not.toMatch(new RegExp(`${secret}|${PASSWORD}`));
  });
});

describe("a session", () => {
  test("is ended by its owner and nobody else, and is no API token", async () => {
    const ada = await makeAccount();
    expect(await findViewer(ada.secret, "api")).toBeNull();
    await endSession(await makeUser(), ada.viewer.sessionId);
    expect(await isSignedIn(ada)).toBe(true);
    await endSession(ada.viewer, ada.viewer.sessionId);
    expect(await isSignedIn(ada)).toBe(false);
  });

  test("lapses after a year", async () => {
    const ada = await makeAccount();
    await advanceClock(364 * DAY);
    await removeExpiredSecrets();
    expect(await isSignedIn(ada)).toBe(true);
    await advanceClock(2 * DAY);
    expect(await isSignedIn(ada)).toBe(false);
    await removeExpiredSecrets();
    expect(await db().$count(sessions)).toBe(0);
  });

  test("beyond the limit ends the oldest of its own kind", async () => {
    const ada = await makeAccount();
    for (let n = 0; n <= limits.sessions; n++) await openSession(db(), ada.viewer.id, { kind: "api", label: "script" });
    expect(await listSessions(ada.viewer)).toHaveLength(limits.sessions + 1);
    expect(await isSignedIn(ada)).toBe(true);
  });
});

describe("rate limits", () => {
  beforeEach(() => applySettings({ RATE_LIMITS: "on" }));

  test("a stranger's guesses, even all at once, stop the stranger and not the owner", async () => {
    const [ada, stranger] = [await makeAccount(), newVisitor()];
    const codes = await times(40, () => codeOf(signIn(stranger, { ...ada, password: "a wrong guess" })));
    expect(codes.filter((code) => code === "wrong_credentials")).toHaveLength(10);
    expect(await codeOf(signIn(stranger, ada))).toBe("rate_limited");
    expect(await codeOf(signIn(newVisitor(), ada))).toBe("ok");
  });

  test("guesses from many addresses lock sign-in for five minutes at most, and end no session", async () => {
    const ada = await makeAccount();
    await times(30, () => signIn(newVisitor(), { ...ada, password: "a wrong guess" }));
    await advanceClock(4 * MINUTE);
    const refused = await signIn(newVisitor(), ada);
    expect(refused.ok || refused.error.retryAfter).toBeLessThanOrEqual(MINUTE);
    expect([await isSignedIn(ada), await codeOf(confirmIdentity(ada.viewer, PASSWORD))]).toEqual([true, "ok"]);
    await advanceClock(MINUTE + 1);
    expect(await codeOf(signIn(newVisitor(), ada))).toBe("ok");
  });

  test("one address can't try account after account, but its successes don't count", async () => {
    const [ada, school] = [await makeAccount(), newVisitor()];
    await must(checkLimit("guess-from-address", school.address, 99));
    for (const _ of [1, 2]) await must(signIn(school, ada));
    expect(await codeOf(signIn(school, newCredentials()))).toBe("wrong_credentials");
    expect(await codeOf(signIn(school, newCredentials()))).toBe("rate_limited");
  });

  test("a class of thirty signs up from one address, but a flood doesn't", async () => {
    const school = newVisitor();
    expect(new Set(await times(30, () => codeOf(signUp(school, newCredentials()))))).toEqual(new Set(["ok"]));
    await must(checkLimit("sign-up", school.address, 90));
    expect(await codeOf(createGuest(school, { name: "Flood" }))).toBe("rate_limited");
  });

  test("a refusal spends nothing, and lapsed counters are forgotten", async () => {
    const spend = (cost: number) => codeOf(checkLimit("chat", "someone", cost));
    expect([await spend(25), await spend(6), await spend(5), await spend(1)]).toEqual([
      "ok",
      "rate_limited",
      "ok",
      "rate_limited",
    ]);
    await advanceClock(DAY);
    await forgetLapsedLimits();
    expect(await db().$count(rateLimits)).toBe(0);
  });
});
