import { z } from "zod";
import { tokenSchema } from "./game";
import { limits } from "./limits";
import { displayNameInput } from "./text";

export const ACCOUNT_FILE_FORMAT = "snakes-and-ladders/account";

const { username, password } = limits;

// Some letters and marks draw nothing, and would make two names that look the same.
const USERNAME = /^(?!\p{M})(?:(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{M}\p{Nd}_.-])+$/u;

function lengthWithin(text: string, { min, max }: { min: number; max: number }): boolean {
  const { length } = [...text];
  return length >= min && length <= max;
}

export const newUsernameInput = z
  .string("Choose a username.")
  .trim()
  .refine(
    (typed) => lengthWithin(typed.normalize("NFKC"), username),
    `A username has ${username.min} to ${username.max} characters.`,
  )
  .refine((typed) => USERNAME.test(typed.normalize("NFKC")), "Use only letters, digits and _ - . with no spaces.");

/** Any text that could name an account. One that names nobody is refused later, like any other wrong name. */
export const usernameInput = z
  .string("Type a username.")
  .trim()
  .min(1, "Type a username.")
  .max(200, "That is too long for a username.")
  .overwrite((typed) => typed.replace(/^@/, "").replace(/[\p{Cc}\p{Cs}]/gu, "\uFFFD"));

export const newPasswordInput = z
  .string("Choose a password.")
  .refine((typed) => lengthWithin(typed, password), `A password has ${password.min} to ${password.max} characters.`);

export const passwordInput = z
  .string("Type your password.")
  .min(1, "Type your password.")
  .max(2 * password.max, "That is too long for a password.");

export function knownTimeZone(name: string | undefined): string | undefined {
  try {
    return name && new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** The browser's guess. One that we don't know is dropped, since nobody typed it. */
export const guessedTimeZoneInput = z
  .string()
  .optional()
  .transform((name) => knownTimeZone(name) || undefined)
  .describe("An IANA name such as Europe/London, for quiet hours");

export const signUpInput = z.object({
  username: newUsernameInput,
  password: newPasswordInput,
  timeZone: guessedTimeZoneInput.optional(),
  invite: z.string().optional().describe("The last part of an invite link. Needed where SIGNUP=invite"),
});

export const signInInput = z.object({ username: usernameInput, password: passwordInput });

export const changePasswordInput = z.object({ current: passwordInput, password: newPasswordInput });

/** A guest has no password to give. */
export const deleteAccountInput = z.object({ password: passwordInput.optional() });

export const recoverByCodeInput = z.object({
  username: usernameInput,
  code: z.string("Type your recovery code.").max(100, "That is too long for a recovery code."),
  password: newPasswordInput,
});

export const profileInput = z.object({ name: displayNameInput, token: tokenSchema.nullable() });

export type SignUp = z.infer<typeof signUpInput>;
export type SignIn = z.infer<typeof signInInput>;
export type ChangePassword = z.infer<typeof changePasswordInput>;
export type RecoverByCode = z.infer<typeof recoverByCodeInput>;
export type ProfileChange = z.infer<typeof profileInput>;
