import { cookies, headers } from "next/headers";
import NextAuth, { CredentialsSignin, type NextAuthConfig } from "next-auth";
import { decode, encode } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { ACCOUNT_COOKIE } from "@/lib/contracts/account-cookie";
import { type Failure, ok, type Result } from "@/lib/contracts/result";
import { createGuest, type NewGuest } from "@/lib/server/accounts/guests";
import { endSession, findViewer, SESSION_SECONDS, type SignedIn, type Visitor } from "@/lib/server/accounts/sessions";
import { signedOut, type Viewer } from "@/lib/server/accounts/viewer";
import { failureFor } from "@/lib/server/platform/guard";
import { log } from "@/lib/server/platform/log";
import { runtime } from "@/lib/server/platform/runtime";
import { replaceSignIn } from "@/lib/server/top/merging";
import { SECURE_SESSION_COOKIE, SESSION_COOKIE } from "./credentials";
import { currentViewer } from "./viewer";
import { visitorOf } from "./visitor";

// next-auth issues and clears the cookie. It is reached only from here and from `provider.ts`.

/** Carries a use case's own refusal out through next-auth. */
class Refusal extends CredentialsSignin {
  constructor(readonly failure: Failure) {
    super();
  }
}

async function configure(providers: NextAuthConfig["providers"]): Promise<NextAuthConfig> {
  const secure = (await headers()).get("x-forwarded-proto") === "https";
  return {
    providers,
    secret: runtime().secret,
    trustHost: true,
    useSecureCookies: secure,
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    cookies: { sessionToken: { name: secure ? SECURE_SESSION_COOKIE : SESSION_COOKIE } },
    // One key for both of the cookie's names.
    jwt: {
      encode: (params) => encode({ ...params, salt: SESSION_COOKIE }),
      decode: (params) => decode({ ...params, salt: SESSION_COOKIE }),
    },
    callbacks: { jwt: ({ user }) => ({ sid: user.id }) },
    logger: { error: (err) => log[err instanceof Refusal ? "debug" : "warn"]({ err }, "next-auth refused a request") },
  };
}

/** Signs this browser in as whoever `admit` lets in: by password, passkey, provider or any other door. */
export async function signBrowserIn<Admitted extends SignedIn>(
  admit: (visitor: Visitor) => Promise<Result<Admitted>>,
): Promise<Result<Omit<Admitted, "secret">>> {
  const before = await currentViewer();
  const visitor = visitorOf(await headers(), "browser");
  let admitted: Admitted | undefined;
  const provider = Credentials({
    authorize: async () => {
      const result = await admit(visitor).catch(failureFor);
      if (!result.ok) throw new Refusal(result);
      admitted = result.value;
      return { id: admitted.secret };
    },
  });
  try {
    await NextAuth(await configure([provider])).signIn("credentials", { redirect: false, redirectTo: "/" });
  } catch (error) {
    if (error instanceof Refusal) return error.failure;
    throw error;
  }
  if (!admitted) throw new Error("next-auth did not ask its provider");
  (await cookies()).set(ACCOUNT_COOKIE, admitted.viewer.id, { maxAge: SESSION_SECONDS, sameSite: "lax" });
  if (before) await replaceSignIn(before, admitted.viewer);
  const { secret: _secret, ...rest } = admitted;
  return ok(rest);
}

/** Gives this browser the cookie of a session that was opened for it before, unless that has ended since. */
export function resumeSession(secret: string): Promise<Result<unknown>> {
  return signBrowserIn(async () => {
    const viewer = await findViewer(secret, "browser");
    return viewer ? ok({ viewer, secret }) : signedOut();
  });
}

/** `invite` is the token of the link that they came by, without which SIGNUP=invite refuses them. */
export async function signInAsGuest(guest: NewGuest): Promise<Result<Viewer>> {
  const signedIn = await signBrowserIn((visitor) => createGuest(visitor, guest));
  return signedIn.ok ? ok(signedIn.value.viewer) : signedIn;
}

/** Ends the row first, so that a copy of the cookie is dead even if this browser never gets the reply. */
export async function signBrowserOut(viewer: Viewer | null): Promise<Result> {
  if (viewer) await endSession(viewer, viewer.sessionId);
  await NextAuth(await configure([])).signOut({ redirect: false, redirectTo: "/" });
  (await cookies()).set(ACCOUNT_COOKIE, "", { maxAge: 0 });
  return ok(null);
}
