import { PASSWORD } from "@/test/api";
import { newAuthenticator } from "@/test/authenticator";
import { accounts, anyone, type Matrix, type Outcomes, type Row, signedIn } from "./outcomes";

// Passkeys and the provider. Each second step is tried with a challenge that this session was never given.

const given = (outcomes: Outcomes, input: unknown): Row => [outcomes, () => ({ input })];

const device = newAuthenticator("http://localhost");
const [made, signed] = [device.make({ challenge: "made-up" }), device.sign({ challenge: "made-up" })];
const ended = "wrong_moment";
const noChallenge: Outcomes = [ended, ended, ended, ended, ended, ended];
const signedInWithNoChallenge: Outcomes = ["unauthorized", "unauthorized", ended, ended, ended, ended];

// The test's site has no provider, so whoever gets as far as a trip to it is told that.
const none = "not_found";
const accountsWithNoProvider: Outcomes = ["unauthorized", "unauthorized", none, "forbidden", none, none];

export const credentialRows: Matrix = {
  "/ beginPasskeySignUpAction": given(anyone, { name: "Newcomer", next: "/" }),
  "/ signUpWithPasskeyAction": given(noChallenge, made),
  "/ beginPasskeySignInAction": [anyone],
  "/ signInWithPasskeyAction": given(noChallenge, signed),
  "/settings beginAddingPasskeyAction": given(accounts, { password: PASSWORD }),
  "/settings addPasskeyAction": given(signedInWithNoChallenge, made),
  "/settings removePasskeyAction": given(signedIn, { id: device.id }),
  "/settings beginPasskeyConfirmationAction": [accounts],
  "/settings confirmWithPasskeyAction": given(signedInWithNoChallenge, signed),
  "/ continueWithProviderAction": given([none, none, none, none, none, none], { next: "/" }),
  "/settings connectProviderAction": given(accountsWithNoProvider, { password: PASSWORD }),
  "/settings confirmWithProviderAction": given(accountsWithNoProvider, { next: "/" }),
  "/settings disconnectProviderAction": [signedIn],
  // It always redirects, and without a challenge to the page below.
  "GET /sign-in/callback/oidc": [anyone],
  "/sign-in/failed": [anyone],
};
