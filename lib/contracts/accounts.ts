import { z } from "zod";
import { tokenSchema } from "./game";
import { refusal } from "./input";
import { limits } from "./limits";
import { isReservedName } from "./look-alikes";
import { displayNameInput } from "./text";
import { knownTimeZone } from "./time-zones";

export const ACCOUNT_FILE_FORMAT = "snakes-and-ladders/account";

const { username, password } = limits;

// Some letters and marks draw nothing, and would make two names that look the same.
const USERNAME = /^(?!\p{M})(?:(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{M}\p{Nd}_.-])+$/u;

function lengthWithin(text: string, { min, max }: { min: number; max: number }): boolean {
  const { length } = [...text];
  return length >= min && length <= max;
}

export const newUsernameInput = z
  .string(refusal("accountFailures.username.choose"))
  .trim()
  .refine(
    (typed) => lengthWithin(typed.normalize("NFKC"), username),
    refusal("accountFailures.username.length", username),
  )
  .refine((typed) => USERNAME.test(typed.normalize("NFKC")), refusal("accountFailures.username.characters"))
  .refine((typed) => !isReservedName(typed), refusal("accountFailures.reservedName"));

/** Any text that could name an account. One that names nobody is refused later, like any other wrong name. */
export const usernameInput = z
  .string(refusal("accountFailures.username.type"))
  .trim()
  .min(1, refusal("accountFailures.username.type"))
  .max(200, refusal("accountFailures.username.tooLong"))
  .overwrite((typed) => typed.replace(/^@/, "").replace(/[\p{Cc}\p{Cs}]/gu, "\uFFFD"));

export const newPasswordInput = z
  .string(refusal("accountFailures.password.choose"))
  .refine((typed) => lengthWithin(typed, password), refusal("accountFailures.password.length", password));

export const passwordInput = z
  .string(refusal("accountFailures.password.type"))
  .min(1, refusal("accountFailures.password.type"))
  .max(2 * password.max, refusal("accountFailures.password.tooLong"));

/** The browser's guess. One that we don't know is dropped, since nobody typed it. */
export const guessedTimeZoneInput = z
  .string()
  .optional()
  .transform(knownTimeZone)
  .describe("An IANA name such as Europe/London, for quiet hours");

export const signUpInput = z.object({
  username: newUsernameInput,
  password: newPasswordInput,
  timeZone: guessedTimeZoneInput.optional(),
  invite: z
    .string()
    .optional()
    .describe("The last part of an invite link, or of the owner's link. Needed where SIGNUP=invite"),
});

export const signInInput = z.object({ username: usernameInput, password: passwordInput });

export const changePasswordInput = z.object({ current: passwordInput.optional(), password: newPasswordInput });

/** There is no password from a guest, or from someone who has just confirmed with a passkey or at the provider. */
export const confirmationInput = z.object({ password: passwordInput.optional() });

export const recoverByCodeInput = z.object({
  username: usernameInput,
  code: z.string(refusal("accountFailures.code.type")).max(100, refusal("accountFailures.code.tooLong")),
  password: newPasswordInput,
});

export const profileInput = z.object({ name: displayNameInput, token: tokenSchema.nullable() });

export type SignUp = z.infer<typeof signUpInput>;
export type SignIn = z.infer<typeof signInInput>;
export type ChangePassword = z.infer<typeof changePasswordInput>;
export type RecoverByCode = z.infer<typeof recoverByCodeInput>;
export type ProfileChange = z.infer<typeof profileInput>;
