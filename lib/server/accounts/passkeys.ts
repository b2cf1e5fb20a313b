import { and, eq, sql } from "drizzle-orm";
import {
  type PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  generateAuthenticationOptions,
  generateRegistrationOptions,
  type PublicKeyCredentialRequestOptionsJSON as RequestOptions,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from "simplewebauthn-server";
import { decodeAttestationObject, isoBase64URL, isoUint8Array } from "simplewebauthn-server/helpers";
import { db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { passkeys } from "@/db/schema/credentials";
import type { NewPasskey, Signature } from "@/lib/contracts/credentials";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { inEnglish } from "@/lib/server/i18n/translator";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { log } from "@/lib/server/platform/log";
import { challengeEnded, spendChallenge, storeChallenge } from "./challenges";
import { confirmIdentity, grantConfirmation } from "./confirmation";
import type { PasskeySite } from "./passkey-site";
import { openSession, type SignedIn, type Visitor, whileSignedIn } from "./sessions";
import { ifSuspended } from "./suspension";
import { ifGuest, type Viewer } from "./viewer";

// Each use of a passkey is two requests. The first gives the browser options with a challenge, and the second checks
// what the person's device made of them.

/** The browser that is asking, and the address that it has open. */
export type PasskeyCaller<Who = Viewer | null> = { viewer: Who; visitor: Visitor; site: PasskeySite };

type StoredPasskey = typeof passkeys.$inferSelect;

export type CheckedPasskey = Pick<StoredPasskey, "id" | "hostname" | "publicKey" | "counter" | "label">;

const MOST_PASSKEYS = 20;

const rejected = fail("wrong_credentials", "accountFailures.passkey.rejected");
const unknown = fail("wrong_credentials", "accountFailures.passkey.unknown");
const tooMany = fail("invalid_input", "accountFailures.passkey.tooMany", { values: { max: MOST_PASSKEYS } });

/** The library throws on any answer that it doesn't accept. */
function noteRejection(err: unknown): null {
  log.debug({ err }, "A passkey's answer was rejected");
  return null;
}

function passkeysOf(userId: string, { hostname }: PasskeySite): Promise<{ id: string }[]> {
  return db()
    .select({ id: passkeys.id })
    .from(passkeys)
    .where(and(eq(passkeys.userId, userId), eq(passkeys.hostname, hostname)));
}

/** The device keeps who the passkey is for, and asks for a fingerprint, face or PIN each time. */
export async function creationOptions(
  site: PasskeySite,
  { userId, username, name }: { userId: string; username: string; name: string },
): Promise<CreationOptions> {
  return generateRegistrationOptions({
    rpName: inEnglish({ key: "common.appName" }),
    rpID: site.hostname,
    userID: isoUint8Array.fromUTF8String(userId),
    userName: username,
    userDisplayName: name,
    excludeCredentials: await passkeysOf(userId, site),
    authenticatorSelection: { residentKey: "required", userVerification: "required" },
  });
}

async function readNewPasskey({ visitor, site }: PasskeyCaller, input: NewPasskey): Promise<CheckedPasskey | null> {
  const { challenge, answer } = input;
  // No maker's certificate was asked for, and checking one would fetch revocation lists from addresses that it names.
  const attestation = decodeAttestationObject(isoBase64URL.toBuffer(answer.response.attestationObject));
  if (!["none", "packed"].includes(attestation.get("fmt")) || attestation.get("attStmt").get("x5c")) return null;
  const { registrationInfo } = await verifyRegistrationResponse({
    response: answer,
    expectedChallenge: challenge,
    expectedOrigin: site.origin,
    expectedRPID: site.hostname,
  });
  if (registrationInfo?.credential.id !== answer.id) return null;
  const { id, publicKey, counter } = registrationInfo.credential;
  return { id, publicKey: isoBase64URL.fromBuffer(publicKey), counter, hostname: site.hostname, label: visitor.label };
}

/** The caller has spent the challenge. */
export async function checkNewPasskey(caller: PasskeyCaller, input: NewPasskey): Promise<Result<CheckedPasskey>> {
  const passkey = await readNewPasskey(caller, input).catch(noteRejection);
  return passkey && !(await db().$count(passkeys, eq(passkeys.id, passkey.id))) ? ok(passkey) : rejected;
}

export async function beginAddingPasskey(
  { viewer, site }: PasskeyCaller<Viewer>,
  { password }: { password?: string },
): Promise<Result<CreationOptions>> {
  if ((await db().$count(passkeys, eq(passkeys.userId, viewer.id))) >= MOST_PASSKEYS) return tooMany;
  const confirmed = await confirmIdentity(viewer, password);
  const allowed = confirmed.ok ? await checkLimit("profile-change", viewer.id) : confirmed;
  if (!allowed.ok) return allowed;
  const options = await creationOptions(site, {
    userId: viewer.id,
    username: viewer.username ?? "",
    name: viewer.name,
  });
  await storeChallenge({ purpose: "passkey-add", secret: options.challenge, viewer }, {});
  return ok(options);
}

export async function addPasskey(caller: PasskeyCaller<Viewer>, input: NewPasskey): Promise<Result> {
  const { viewer } = caller;
  if (!(await spendChallenge({ purpose: "passkey-add", secret: input.challenge, viewer }))) return challengeEnded();
  const passkey = await checkNewPasskey(caller, input);
  if (!passkey.ok) return passkey;
  return whileSignedIn(viewer, async (tx) => {
    if ((await tx.$count(passkeys, eq(passkeys.userId, viewer.id))) >= MOST_PASSKEYS) return tooMany;
    await tx.insert(passkeys).values({ ...passkey.value, userId: viewer.id });
    return ok(null);
  });
}

type SigningPurpose = "passkey-sign-in" | "passkey-confirm";

/** With no `allowCredentials`, the device offers whichever passkeys it has for the site. */
async function askForSignature(
  { viewer, visitor, site }: PasskeyCaller,
  purpose: SigningPurpose,
  allowCredentials?: { id: string }[],
): Promise<Result<RequestOptions>> {
  const allowed = await checkLimit("begin-sign-in", visitor.address);
  if (!allowed.ok) return allowed;
  const options = await generateAuthenticationOptions({
    rpID: site.hostname,
    userVerification: "required",
    allowCredentials,
  });
  await storeChallenge({ purpose, secret: options.challenge, viewer }, {});
  return ok(options);
}

/** Gives the passkey that signed, and notes its use. */
async function checkSignature(
  { viewer, site }: PasskeyCaller,
  purpose: SigningPurpose,
  { challenge, answer }: Signature,
): Promise<Result<StoredPasskey>> {
  if (!(await spendChallenge({ purpose, secret: challenge, viewer }))) return challengeEnded();
  const named = and(eq(passkeys.id, answer.id), eq(passkeys.hostname, site.hostname));
  const [passkey] = await db().select().from(passkeys).where(named);
  if (!passkey) return unknown;
  const checked = await verifyAuthenticationResponse({
    response: answer,
    expectedChallenge: challenge,
    expectedOrigin: site.origin,
    expectedRPID: site.hostname,
    credential: { id: passkey.id, publicKey: isoBase64URL.toBuffer(passkey.publicKey), counter: passkey.counter },
  }).catch(noteRejection);
  if (!checked?.verified) return rejected;
  const counter = sql`greatest(${passkeys.counter}, ${checked.authenticationInfo.newCounter})`;
  await db().update(passkeys).set({ counter, usedAt: databaseNow }).where(named);
  return ok(passkey);
}

export function beginPasskeySignIn(caller: PasskeyCaller): Promise<Result<RequestOptions>> {
  return askForSignature(caller, "passkey-sign-in");
}

export async function signInWithPasskey(caller: PasskeyCaller, signature: Signature): Promise<Result<SignedIn>> {
  const signed = await checkSignature(caller, "passkey-sign-in", signature);
  if (!signed.ok) return signed;
  const { id, userId } = signed.value;
  return db().transaction(async (tx) => {
    // Recovery locks the user, and then ends their passkeys and sessions. This session must not slip past it.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("share");
    if (!(await tx.$count(passkeys, eq(passkeys.id, id)))) return unknown;
    return (await ifSuspended(tx, userId)) ?? ok(await openSession(tx, userId, caller.visitor));
  });
}

export async function beginPasskeyConfirmation(caller: PasskeyCaller<Viewer>): Promise<Result<RequestOptions>> {
  const { viewer, site } = caller;
  return ifGuest(viewer) ?? askForSignature(caller, "passkey-confirm", await passkeysOf(viewer.id, site));
}

export async function confirmWithPasskey(caller: PasskeyCaller<Viewer>, signature: Signature): Promise<Result> {
  const signed = await checkSignature(caller, "passkey-confirm", signature);
  if (!signed.ok) return signed;
  if (signed.value.userId !== caller.viewer.id) return rejected;
  await grantConfirmation(caller.viewer);
  return ok(null);
}
