import { eq } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { outbox } from "@/db/schema/notifications";
import { DAY, HOUR } from "@/lib/contracts/limits";
import { removeEmail, setEmail } from "@/lib/server/notifications/email-address";
import { readRecoveryLink, recoverByLink, requestRecoveryMail } from "@/lib/server/notifications/recovery-mail";
import { removeExpiredSecrets } from "@/lib/server/worker/clean-up";
import { isSignedIn, makeAccount, newVisitor } from "@/test/accounts";
import { PASSWORD } from "@/test/api";
import { advanceClock, applySettings, withDatabase } from "@/test/database";
import { codeOf, makeUser, must } from "@/test/people";
import { changePassword } from "./change-password";
import { hashCode } from "./codes";
import { issueHandedToken, issueMailToken } from "./mail-tokens";
import { readOverview } from "./overview";
import { isUnsavedCode, makeRecoveryCode, markCodeSaved, recoverByCode } from "./recovery";
import { resetPassword } from "./reset-password";
import { createApiToken, endOtherSessions, endSession, findViewer } from "./sessions";
import { signIn } from "./sign-in";

withDatabase();

const password = "a snake down to earth";

const signsIn = async (username: string, password: string) => (await signIn(newVisitor(), { username, password })).ok;

test("changing the password asks for the current one, and ends every other session and token", async () => {
  const ada = await makeAccount();
  const phone = await must(signIn(newVisitor(), ada));
  const { token } = await must(createApiToken(ada.viewer, { label: "script" }));
  const refused = await changePassword(ada.viewer, { current: "not it", password });
  expect(refused).toMatchObject({ error: { code: "wrong_credentials", field: "current" } });
  expect(await codeOf(changePassword(ada.viewer, { current: PASSWORD, password: "qwertyuiop" }))).toBe("invalid_input");
  expect(await isSignedIn(phone)).toBe(true);

  await must(changePassword(ada.viewer, { current: PASSWORD, password }));
  expect([await isSignedIn(ada), await isSignedIn(phone), await findViewer(token, "api")]).toEqual([true, false, null]);
  expect([await signsIn(ada.username, PASSWORD), await signsIn(ada.username, password)]).toEqual([false, true]);
});

test("a request whose session ends while it is under way leaves no way back in", async () => {
  applySettings({ SMTP_URL: "smtp://mail.invalid" });
  onTestFinished(() => applySettings());
  const ada = await makeAccount();
  const { viewer: intruder } = await must(signIn(newVisitor(), ada));
  await must(endSession(ada.viewer, intruder.sessionId));
  const attempts = [
    changePassword(intruder, { current: PASSWORD, password }),
    makeRecoveryCode(intruder, ada),
    createApiToken(intruder, { label: "script" }),
    setEmail(intruder, { email: "intruder@example.org", password: PASSWORD }),
    endOtherSessions(intruder),
  ];
  expect(await Promise.all(attempts.map(codeOf))).toEqual(attempts.map(() => "unauthorized"));
  expect([await isSignedIn(ada), await signsIn(ada.username, PASSWORD)]).toEqual([true, true]);
});

describe("a recovery code", () => {
  test("works once even in a race, signs everyone else out, and is followed by another", async () => {
    const ada = await makeAccount();
    const code = await must(makeRecoveryCode(ada.viewer, ada));
    const recover = (code: string) => recoverByCode(newVisitor(), { username: ada.username, code, password });
    const worked = (await Promise.all([recover(code), recover(code)])).flatMap((result) =>
      result.ok ? result.value : [],
    );
    expect(worked).toHaveLength(1);
    expect([await isSignedIn(ada), await isSignedIn(worked[0]), await signsIn(ada.username, password)]).toEqual([
      false,
      true,
      true,
    ]);
    expect(await codeOf(recover(worked[0].code))).toBe("ok");
  });

  test("needs the password to make, fits only its account, and survives a refused password", async () => {
    const [ada, ben] = [await makeAccount(), await makeAccount()];
    expect(await codeOf(makeRecoveryCode(ada.viewer, { password: "not it" }))).toBe("wrong_credentials");
    const replaced = await must(makeRecoveryCode(ada.viewer, ada));
    const code = await must(makeRecoveryCode(ada.viewer, ada));
    const attempt = (change: object) =>
      codeOf(recoverByCode(newVisitor(), { username: ada.username, code, password, ...change }));
    expect(await attempt({ code: replaced })).toBe("wrong_credentials");
    expect(await attempt({ username: ben.username })).toBe("wrong_credentials");
    expect(await attempt({ username: ben.username, code: "" })).toBe("wrong_credentials");
    expect(await attempt({ password: "password" })).toBe("invalid_input");
    expect(await attempt({})).toBe("ok");
  });

  test("may be copied by hand", () => expect(hashCode(" AB0l – oI2C ")).toBe(hashCode("ab01-012c")));
});

describe("a mailed link", () => {
  async function mailLink(purpose: "recover" | "confirm-email" = "recover") {
    const ada = await makeAccount();
    const moveTo = (email: string) =>
      db().update(users).set({ email, emailConfirmed: true }).where(eq(users.id, ada.viewer.id));
    await moveTo("ada@example.org");
    const token = await issueMailToken(ada.viewer.id, purpose, "ada@example.org");
    return {
      ada,
      moveTo,
      follow: (chosen = password) => codeOf(recoverByLink(newVisitor(), { token, password: chosen })),
    };
  }

  test("is queued only for a confirmed address, and the answer never says whether it was", async () => {
    applySettings({ SMTP_URL: "smtp://mail.invalid", RATE_LIMITS: "on" });
    onTestFinished(() => applySettings());
    const email = "family@example.org";
    const [confirmed, unconfirmed] = [
      await makeUser("a", { email, emailConfirmed: true }),
      await makeUser("b", { email }),
    ];
    async function ask(who: unknown) {
      expect(await requestRecoveryMail(newVisitor().address, String(who))).toEqual({ ok: true, value: null });
      return (await db().delete(outbox).returning()).map(({ userId }) => userId);
    }
    for (const who of ["nobody", "nobody@example.org", unconfirmed.username]) expect(await ask(who)).toEqual([]);
    for (const who of [confirmed.username, email, email, email, "Family@Example.org"])
      expect(await ask(who)).toEqual([confirmed.id]);
    expect(await ask(email), "a sixth in an hour").toEqual([]);
  });

  test("works once, and survives a refused password", async () => {
    const { ada, follow } = await mailLink();
    expect([await follow("password"), await follow(), await follow()]).toEqual(["invalid_input", "ok", "not_found"]);
    expect([await isSignedIn(ada), await signsIn(ada.username, password)]).toEqual([false, true]);
  });

  test("says why it is dead, and gives a new recovery code for the one that it ends", async () => {
    const { ada } = await mailLink();
    const saved = await must(makeRecoveryCode(ada.viewer, ada));
    const issue = () => issueHandedToken(ada.viewer.id);
    const [replaced, used] = [await issue(), await issue()];
    const { code } = await must(recoverByLink(newVisitor(), { token: used, password }));
    const outdated = await issue();
    const recover = (code: string) => codeOf(recoverByCode(newVisitor(), { username: ada.username, code, password }));
    expect([await recover(saved), await recover(code)]).toEqual(["wrong_credentials", "ok"]);
    const expired = await issue();
    await advanceClock(DAY);
    await removeExpiredSecrets();
    const links = { replaced, used, "password-changed": outdated, expired, unknown: "cut-short" };
    for (const [why, token] of Object.entries(links))
      expect(await readRecoveryLink(token)).toMatchObject({ error: { key: `accountFailures.link.${why}` } });
  });

  test("dies with its address, which every way back in but mail takes off the account", async () => {
    const removed = await mailLink();
    await must(removeEmail(removed.ada.viewer));
    expect(await removed.follow()).toBe("not_found");

    const ways = {
      mail: async ({ viewer }) =>
        recoverByLink(newVisitor(), { token: await issueMailToken(viewer.id, "recover", "ada@example.org"), password }),
      owner: async ({ viewer }) => recoverByLink(newVisitor(), { token: await issueHandedToken(viewer.id), password }),
      code: async (ada) =>
        recoverByCode(newVisitor(), { ...ada, code: await must(makeRecoveryCode(ada.viewer, ada)), password }),
      command: ({ username }) => resetPassword(username),
    };
    for (const [way, recover] of Object.entries(ways)) {
      const { ada } = await mailLink();
      const { removedEmail } = await must(recover(ada));
      const [{ email }] = await db().select().from(users).where(eq(users.id, ada.viewer.id));
      expect([email, removedEmail], way).toEqual(
        way === "mail" ? ["ada@example.org", null] : [null, "ada@example.org"],
      );
    }
  });

  test("dies with a new address, a new password or an hour, and one that confirms an address won't do", async () => {
    const [moved, changed, other, late] = [
      await mailLink(),
      await mailLink(),
      await mailLink("confirm-email"),
      await mailLink(),
    ];
    await moved.moveTo("new@example.org");
    await must(changePassword(changed.ada.viewer, { current: PASSWORD, password }));
    for (const link of [moved, changed, other]) expect(await link.follow()).toBe("not_found");
    await advanceClock(HOUR + 1);
    expect(await late.follow()).toBe("not_found");
  });
});

test("a password from the site's host replaces every other way in, and lasts a day unless it is changed", async () => {
  const [ada, ben] = [await makeAccount(), await makeAccount()];
  await must(makeRecoveryCode(ada.viewer, ada));
  const [forAda, forBen] = [
    await must(resetPassword(ada.username.toUpperCase())),
    await must(resetPassword(ben.username)),
  ];
  expect([await isSignedIn(ada), await signsIn(ada.username, PASSWORD)]).toEqual([false, false]);
  const { viewer } = await must(signIn(newVisitor(), forAda));
  expect(await readOverview(viewer)).toMatchObject({ hasTemporaryPassword: true, recoveryCode: "none" });
  await must(changePassword(viewer, { current: forAda.password, password }));

  await advanceClock(DAY + 1);
  expect([await signsIn(ada.username, password), await signsIn(ben.username, forBen.password)]).toEqual([true, false]);
  expect(await codeOf(resetPassword("nobody"))).toBe("unknown_user");
});

test("a code counts as saved only once its owner says so of that very code", async () => {
  const [ada, ben] = [await makeAccount(), await makeAccount()];
  const [old, code] = [await must(makeRecoveryCode(ada.viewer, ada)), await must(makeRecoveryCode(ada.viewer, ada))];
  const shownTo = ({ viewer }, code: string) => must(isUnsavedCode(viewer, { code }));
  expect([await shownTo(ada, code), await shownTo(ada, old), await shownTo(ben, code)]).toEqual([true, false, false]);
  await must(markCodeSaved(ada.viewer, { code: old }));
  expect((await readOverview(ada.viewer)).recoveryCode).toBe("unsaved");
  await must(markCodeSaved(ada.viewer, { code }));
  expect([(await readOverview(ada.viewer)).recoveryCode, await shownTo(ada, code)]).toEqual(["saved", false]);
});
