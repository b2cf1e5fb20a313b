import { eq } from "drizzle-orm";
import { afterEach, describe, expect, test } from "vitest";
import { db } from "@/db/client";
import { passkeys, providerIdentities } from "@/db/schema/credentials";
import { suspensions } from "@/db/schema/owner";
import { newUsernameInput } from "@/lib/contracts/accounts";
import { MINUTE } from "@/lib/contracts/limits";
import { changePassword } from "@/lib/server/accounts/change-password";
import { confirmIdentity } from "@/lib/server/accounts/confirmation";
import { passkeySiteAt } from "@/lib/server/accounts/passkey-site";
import {
  addPasskey,
  beginAddingPasskey,
  beginPasskeyConfirmation,
  beginPasskeySignIn,
  confirmWithPasskey,
  signInWithPasskey,
} from "@/lib/server/accounts/passkeys";
import { confirmWithIdentity, connectIdentity } from "@/lib/server/accounts/provider";
import { giveFirstCode, recoverByCode } from "@/lib/server/accounts/recovery";
import { signIn } from "@/lib/server/accounts/sign-in";
import { disconnectProvider, removePasskey } from "@/lib/server/accounts/sign-in-methods";
import { usernameFor } from "@/lib/server/accounts/usernames";
import { createGame } from "@/lib/server/games/create";
import { readLinks } from "@/lib/server/games/links";
import { allowances } from "@/lib/server/limits/allowances";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { makeOwnerLink } from "@/lib/server/owner/ownership";
import { parseSettings } from "@/lib/server/platform/settings";
import { isSignedIn, makeAccount, newVisitor } from "@/test/accounts";
import { PASSWORD } from "@/test/api";
import { newAuthenticator } from "@/test/authenticator";
import { advanceClock, applySettings, withDatabase } from "@/test/database";
import { codeOf, makeGuest, makeUser, must } from "@/test/people";
import { deleteAccount } from "./deletion";
import { exportAccount } from "./export";
import { beginPasskeySignUp, continueWithProvider, signUpWithPasskey } from "./passwordless";

const PROVIDER = { OIDC_ISSUER: "https://id.example.org", OIDC_CLIENT_ID: "snakes", OIDC_CLIENT_SECRET: "secret" };

withDatabase(PROVIDER);
afterEach(() => applySettings(PROVIDER));

const site = { origin: "https://games.example.org", hostname: "games.example.org", takesNew: true };
const from = (viewer = null) => ({ viewer, site, visitor: newVisitor() });

async function signUp({ name = "Ada", next = "/", guest = null } = {}) {
  const device = newAuthenticator(site.origin);
  const options = await must(beginPasskeySignUp(from(guest), { name, next }));
  return { device, ...(await must(signUpWithPasskey(from(guest), device.make(options)))) };
}

async function tap(device, how = {}) {
  return signInWithPasskey(from(), device.sign(await must(beginPasskeySignIn(from())), how));
}

async function confirm({ viewer, device }) {
  return confirmWithPasskey(from(viewer), device.sign(await must(beginPasskeyConfirmation(from(viewer)))));
}

const identityOf = (subject: string) => ({ issuer: "https://id.example.org/", subject });

function arrive(subject: string, { viewer = null, next = "/" } = {}) {
  const person = { identity: identityOf(subject), name: "Cy" };
  return continueWithProvider(from(viewer), person, { intent: "sign-in", next });
}

describe("passkeys", () => {
  test("are offered only where they work, and made only at the site's main address", () => {
    const never = ["http://games.example.org", "https://192.168.1.5", "https://[::1]", "https://a-b.trycloudflare.com"];
    for (const origin of [...never, "http://127.0.0.1:3000"]) expect(passkeySiteAt(origin), origin).toBeNull();
    expect(passkeySiteAt("http://localhost:3000")).toMatchObject({ hostname: "localhost", takesNew: true });
    applySettings({ APP_URL: site.origin });
    expect([passkeySiteAt(site.origin), passkeySiteAt("http://localhost:3000").takesNew]).toEqual([site, false]);
  });

  test("any name gives a valid username, also to two people who sign up with it at once", async () => {
    const made = { "Zoë O'Hara": "zoë.ohara", प्रिया: "प्रिया", "🎲": "player", "Deleted player!": "player" };
    for (const [name, username] of Object.entries(made)) expect(await usernameFor(name)).toBe(username);
    for (const name of ["李", "W".repeat(24), "\u3164", "a\u200db", "㍿".repeat(24)])
      expect(newUsernameInput.safeParse(await usernameFor(name)).success, name).toBe(true);
    const twins = await Promise.all([signUp({ name: "Twin" }), signUp({ name: "Twin" })]);
    expect(twins.map(({ viewer }) => viewer.username).sort()).toEqual(["twin", expect.stringMatching(/^twin\d\d$/)]);
  });

  test("a challenge works once, for minutes, for its own purpose and session", async () => {
    const ada = await signUp();
    const signed = async () => ada.device.sign(await must(beginPasskeySignIn(from())));
    const [once, late] = [await signed(), await signed()];
    expect(await codeOf(confirmWithPasskey(from(ada.viewer), once))).toBe("wrong_moment");
    expect(await codeOf(signInWithPasskey(from(await makeGuest()), once))).toBe("wrong_moment");
    const both = await Promise.all([1, 2].map(() => codeOf(signInWithPasskey(from(), once))));
    expect(both.sort()).toEqual(["ok", "wrong_moment"]);
    await advanceClock(5 * MINUTE + 1);
    expect(await codeOf(signInWithPasskey(from(), late))).toBe("wrong_moment");
  });

  test("sign in only with the right key, at this site, after a fingerprint, and unless suspended", async () => {
    const { device, viewer } = await signUp();
    const other = newAuthenticator(site.origin);
    const forged = other.sign(await must(beginPasskeySignIn(from())));
    const refused = [
      await signInWithPasskey(from(), { ...forged, answer: { ...forged.answer, id: device.id, rawId: device.id } }),
      await tap(other),
      await tap(device, { at: "https://elsewhere.example.org" }),
      await tap(device, { verified: false }),
    ];
    for (const result of refused) expect(await codeOf(result)).toBe("wrong_credentials");
    expect((await must(tap(device))).viewer.id).toBe(viewer.id);
    await db().insert(suspensions).values({ userId: viewer.id });
    expect(await codeOf(tap(device))).toBe("forbidden");
  });

  test("one confirms a single change in place of the password, and nobody else's does", async () => {
    const [ada, ben] = [await signUp(), await signUp()];
    const phone = await must(tap(ada.device));
    const add = (password: string) => changePassword(ada.viewer, { password });
    expect(await codeOf(confirm({ ...ada, device: ben.device }))).toBe("wrong_credentials");
    expect(await add(PASSWORD)).toMatchObject({ error: { key: "accountFailures.confirmFirst" } });
    await must(confirm(ada));
    expect(await codeOf(confirmIdentity(phone.viewer)), "another session").toBe("invalid_input");
    expect(await add("password123")).toMatchObject({ error: { key: "accountFailures.password.weak" } });
    await must(add(PASSWORD));
    expect(await codeOf(deleteAccount(ada.viewer, {}))).toBe("invalid_input");
    await must(signIn(newVisitor(), { username: ada.viewer.username, password: PASSWORD }));
    expect(await isSignedIn(phone)).toBe(true);
  });

  test("the last way in can't be removed, even by two removals at once", async () => {
    const ada = await signUp();
    expect(await codeOf(beginAddingPasskey(from(ada.viewer), {}))).toBe("invalid_input");
    await must(confirm(ada));
    const laptop = newAuthenticator(site.origin);
    await must(addPasskey(from(ada.viewer), laptop.make(await must(beginAddingPasskey(from(ada.viewer), {})))));
    await must(removePasskey(await makeUser(), site, laptop.id));
    const both = await Promise.all([ada.device, laptop].map(({ id }) => codeOf(removePasskey(ada.viewer, site, id))));
    expect(both.sort()).toEqual(["ok", "wrong_moment"]);
    const { viewer } = await must(arrive("only way"));
    expect(await codeOf(disconnectProvider(viewer, site))).toBe("wrong_moment");
  });

  test("asking for challenges is limited by address", async () => {
    applySettings({ RATE_LIMITS: "on" });
    const caller = from();
    await must(checkLimit("begin-sign-in", caller.visitor.address, allowances["begin-sign-in"].count));
    expect(await codeOf(beginPasskeySignIn(caller))).toBe("rate_limited");
    expect(await codeOf(beginPasskeySignUp(caller, { name: "Ada", next: "/" }))).toBe("rate_limited");
  });
});

describe("the provider", () => {
  test("takes all three settings, and HTTPS anywhere but on this computer", () => {
    expect(() => parseSettings({ OIDC_ISSUER: PROVIDER.OIDC_ISSUER })).toThrow(/^OIDC_CLIENT_ID, OIDC_CLIENT_SECRET:/);
    expect(() => parseSettings({ ...PROVIDER, OIDC_ISSUER: "http://localhost.example.org" })).toThrow(/https/);
    expect(() => parseSettings({ ...PROVIDER, OIDC_ISSUER: "http://localhost:8080/realms/home" })).not.toThrow();
  });

  test("an identity belongs to one account, confirms only that one, and stops at a suspension", async () => {
    const [ada, cy] = [await makeAccount(), await must(arrive("cy"))];
    expect(await codeOf(connectIdentity(ada.viewer, identityOf("cy")))).toBe("forbidden");
    expect(await codeOf(confirmWithIdentity(ada.viewer, identityOf("cy")))).toBe("forbidden");
    expect((await must(arrive("new", ada))).viewer.id, "signed in, but not asking").not.toBe(ada.viewer.id);
    await must(connectIdentity(ada.viewer, identityOf("ada")));
    expect((await must(arrive("ada"))).viewer.id).toBe(ada.viewer.id);
    await db().insert(suspensions).values({ userId: cy.viewer.id });
    expect(await codeOf(arrive("cy"))).toBe("forbidden");
  });
});

test("by either door, a guest stays the same user, and a newcomer needs an invitation where the site asks for one", async () => {
  const [gran, pop, host] = [await makeGuest("Gran"), await makeGuest("Pop"), await makeUser()];
  const { invite } = await must(readLinks(host, { gameId: (await must(createGame(host, {}))).game.id }));
  const begunWhileOpen = await must(beginPasskeySignUp(from(), { name: "Late", next: "/" }));
  applySettings({ ...PROVIDER, SIGNUP: "invite" });
  expect((await signUp({ guest: gran, name: "Gran" })).viewer).toMatchObject({ id: gran.id, username: "gran" });
  expect((await must(arrive("pop", { viewer: pop }))).viewer).toMatchObject({ id: pop.id, name: "Pop" });

  const refused = [
    await beginPasskeySignUp(from(), { name: "Ada", next: "/join/unknown" }),
    await signUpWithPasskey(from(), newAuthenticator(site.origin).make(begunWhileOpen)),
    await arrive("stranger"),
  ];
  for (const result of refused) expect(await codeOf(result)).toBe("signup_closed");
  await must(arrive("pop"));
  for (const next of [`/join/${invite}`, await makeOwnerLink()]) {
    await signUp({ next });
    await must(arrive(next, { next }));
  }
});

test("both are in the export, and end with recovery or deletion", async () => {
  const [ada, ben] = [await signUp(), await signUp()];
  for (const { viewer } of [ada, ben]) await must(connectIdentity(viewer, identityOf(viewer.id)));
  let file = "";
  for await (const piece of await must(exportAccount(ada.viewer))) file += piece;
  expect(JSON.parse(file).signIn).toMatchObject({
    hasPassword: false,
    passkeys: [{ label: "test", hostname: site.hostname }],
    providers: [identityOf(ada.viewer.id)],
  });

  const recovery = { username: ada.viewer.username, code: await giveFirstCode(ada.viewer), password: PASSWORD };
  expect(await must(recoverByCode(newVisitor(), recovery))).toMatchObject({ removedOthers: true });
  await must(confirmWithIdentity(ben.viewer, identityOf(ben.viewer.id)));
  await must(deleteAccount(ben.viewer, {}));
  for (const { viewer } of [ada, ben])
    for (const table of [passkeys, providerIdentities])
      expect(await db().$count(table, eq(table.userId, viewer.id))).toBe(0);
});
