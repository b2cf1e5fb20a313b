import { cookies, headers } from "next/headers";
import { NextRequest } from "next/server";
import NextAuth, { customFetch, type NextAuthConfig, type Profile } from "next-auth";
import { limits, MINUTE } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { displayNameInput } from "@/lib/contracts/text";
import { challengeEnded, type ProviderTrip, spendChallenge, storeChallenge } from "@/lib/server/accounts/challenges";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { isMainAddress } from "@/lib/server/accounts/passkey-site";
import {
  confirmWithIdentity,
  connectIdentity,
  issuerKey,
  type Provider,
  siteProvider,
} from "@/lib/server/accounts/provider";
import { signedOut, type Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { failureFor } from "@/lib/server/platform/guard";
import { log } from "@/lib/server/platform/log";
import { runtime } from "@/lib/server/platform/runtime";
import { continueWithProvider } from "@/lib/server/top/passwordless";
import { signBrowserIn } from "./auth";
import { currentViewer } from "./viewer";
import { addressOf, originOf } from "./visitor";

// A trip to the host's OpenID Connect provider and back. next-auth speaks the protocol, with state, nonce and PKCE, and
// stops once it knows who the person is. Signing in then ends in `signBrowserIn`, as it does by any other door.

const PROVIDER_ID = "oidc";
const BASE_PATH = "/sign-in";

/** Less than a page waits for an action. */
const PATIENCE_MS = 8000;

/** A confirmation counts if the provider saw them sign in this recently. */
const FRESH_SECONDS = 15 * MINUTE;

const didNotWork = fail("unavailable", "accountFailures.provider.failed");

/** Null if there is none, and at a side door: the provider only sends people back to the address that it knows. */
export async function currentProvider(): Promise<Provider | null> {
  return isMainAddress(originOf(await headers())) ? siteProvider() : null;
}

async function configure({ name, ...client }: Provider, { intent }: ProviderTrip): Promise<NextAuthConfig> {
  return {
    providers: [
      {
        ...client,
        id: PROVIDER_ID,
        name,
        type: "oidc",
        checks: ["pkce", "state", "nonce"],
        // Some providers give a name only at their userinfo endpoint. The time of signing in is only in the ID token.
        idToken: intent !== "sign-in",
        [customFetch]: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
      },
    ],
    basePath: BASE_PATH,
    secret: runtime().secret,
    trustHost: true,
    useSecureCookies: (await headers()).get("x-forwarded-proto") === "https",
    logger: { error: (err) => log.warn({ err }, "Signing in with the OpenID Connect provider failed") },
  };
}

/** Gives the address to send the browser to. The page goes there itself, since its policy lets no form lead off the site. */
export async function beginTrip(viewer: Viewer | null, trip: ProviderTrip): Promise<Result<string>> {
  const provider = await currentProvider();
  if (!provider) return fail("not_found", "accountFailures.provider.none");
  const allowed = await checkLimit("begin-sign-in", addressOf(await headers()));
  if (!allowed.ok) return allowed;
  const params = { scope: "openid profile", ...(trip.intent === "confirm" && { prompt: "login", max_age: "0" }) };
  const { signIn } = NextAuth(await configure(provider, trip));
  const address: string = await signIn(PROVIDER_ID, { redirect: false, redirectTo: "/" }, params);
  // When the provider can't be reached, next-auth logs why and answers with an error page of its own.
  const state = new URL(address).searchParams.get("state");
  if (!state) return fail("unavailable", "accountFailures.provider.unreachable");
  await storeChallenge({ purpose: "provider", secret: state, viewer }, trip);
  return ok(address);
}

/** Has next-auth check the provider's answer. Undefined if it is refused, or if the person turned back. */
async function readProfile(provider: Provider, trip: ProviderTrip, search: string): Promise<Profile | undefined> {
  let found: Profile | undefined;
  const { handlers } = NextAuth({
    ...(await configure(provider, trip)),
    callbacks: {
      // Answering with a path stops next-auth short of making a session.
      signIn: ({ profile }) => {
        found = profile;
        return "/";
      },
    },
  });
  const address = `${originOf(await headers())}${BASE_PATH}/callback/${PROVIDER_ID}${search}`;
  const request = new Request(address, { headers: { cookie: String(await cookies()) } });
  // NextRequest rewrites loopback addresses as localhost, and the provider expects the address that it was given.
  await handlers.GET(Object.defineProperty(new NextRequest(request), "url", { value: address }));
  return found;
}

/** Some providers give a mail address as the username, and other players shouldn't see that. */
function nameIn({ given_name, nickname, name, preferred_username }: Profile): string {
  const names = [given_name, nickname, name, preferred_username].map((text) => {
    const [short = ""] = typeof text === "string" ? text.split("@") : [];
    return displayNameInput.safeParse([...short].slice(0, limits.displayName.max).join("")).data;
  });
  return names.find(Boolean) ?? UNNAMED_GUEST;
}

async function arrive(viewer: Viewer | null, trip: ProviderTrip, search: string): Promise<Result<unknown>> {
  const provider = await currentProvider();
  const profile = provider && (await readProfile(provider, trip, search));
  if (!provider || !profile?.sub) return didNotWork;
  const identity = { issuer: issuerKey(provider), subject: profile.sub };
  if (trip.intent === "sign-in") {
    const person = { identity, name: nameIn(profile) };
    return signBrowserIn((visitor) => continueWithProvider({ viewer, visitor }, person, trip));
  }
  if (!viewer) return signedOut();
  if (trip.intent === "connect") return connectIdentity(viewer, identity);
  const isStale = typeof profile.auth_time === "number" && profile.auth_time < Date.now() / 1000 - FRESH_SECONDS;
  return isStale ? fail("forbidden", "accountFailures.provider.stale") : confirmWithIdentity(viewer, identity);
}

/** Where the provider sends the browser back to. It is sent on, to where it was going or to the reason why not. */
export async function finishTrip(request: Request): Promise<Response> {
  const { search, searchParams } = new URL(request.url);
  const viewer = await currentViewer();
  const trip = await spendChallenge({ purpose: "provider", secret: searchParams.get("state") ?? "", viewer });
  const arrived = trip ? await arrive(viewer, trip, search).catch(failureFor) : challengeEnded();
  const next = trip?.next ?? "/";
  const location = arrived.ok ? next : `/sign-in/failed?${new URLSearchParams({ why: arrived.error.key, next })}`;
  return new Response(null, { status: 303, headers: { location, "cache-control": "no-store" } });
}
