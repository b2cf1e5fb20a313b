import { z } from "zod";
import { guessedTimeZoneInput } from "./accounts";
import { returnPath } from "./return-path";
import { displayNameInput } from "./text";

// What the browser sends for a passkey, and for a trip to the site's OpenID Connect provider.

const encoded = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .regex(/^[\w-]+$/);

/** WebAuthn allows 1,023 bytes. */
export const passkeyIdInput = encoded(1364);

const credential = {
  id: passkeyIdInput,
  rawId: passkeyIdInput,
  type: z.literal("public-key"),
  // No extension is used, so whatever a browser reports is dropped.
  clientExtensionResults: z.unknown().transform((): object => ({})),
};

const challenge = encoded(100);

export const newPasskeyInput = z.object({
  challenge,
  answer: z.object({
    ...credential,
    response: z.object({ clientDataJSON: encoded(2000), attestationObject: encoded(6000) }),
  }),
});

export const signatureInput = z.object({
  challenge,
  answer: z.object({
    ...credential,
    response: z.object({ clientDataJSON: encoded(2000), authenticatorData: encoded(2000), signature: encoded(2000) }),
  }),
});

/** `next` is the page to end up on. If it is an invite link, it is also the invitation. */
const next = z.string().max(2000).transform(returnPath);

export const passkeySignUpInput = z.object({ name: displayNameInput, next, timeZone: guessedTimeZoneInput.optional() });

export const providerTripInput = z.object({ next, timeZone: guessedTimeZoneInput.optional() });

export type NewPasskey = z.infer<typeof newPasskeyInput>;
export type Signature = z.infer<typeof signatureInput>;
export type PasskeySignUp = z.infer<typeof passkeySignUpInput>;

/** How the viewer can confirm who they are. `provider` is its name, and `confirmed` means that they just have. */
export type WaysToConfirm = { password: boolean; passkey: boolean; provider: string | null; confirmed: boolean };
