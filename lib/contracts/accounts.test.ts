import { expect, test } from "vitest";
import { guessedTimeZoneInput, newPasswordInput, newUsernameInput, signUpInput } from "./accounts";

test.each(["Al", "ada_1-x.y", "Zoë", "Zoe\u0308", "दीपिका", "น้ำฝน", "李雷", "مريم", "Ａｄａ", "𠮷田", "a".repeat(24)])(
  "%s is a username, kept as typed",
  (name) => expect(newUsernameInput.parse(` ${name} `)).toBe(name),
);

test.each([
  ["one letter", "a"],
  ["one letter in two code units", "𠮷"],
  ["25 letters", "a".repeat(25)],
  ["a space", "ada b"],
  ["a separator of invitations", "ada,b"],
  ["markup", "<b>ada"],
  ["an emoji", "ada🎲"],
  ["a NUL", "ada\0"],
  ["a direction override", "ada\u202e"],
  ["a letter that draws nothing", "ada\u3164"],
  ["a mark that draws nothing", "ada\ufe0f"],
  ["a mark with no letter under it", "\u0301ada"],
])("a username with %s is refused", (_why, name) => expect(newUsernameInput.safeParse(name).success).toBe(false));

test("a password is 8 to 128 characters of any kind, and is not trimmed", () => {
  const fits = (password: string) => newPasswordInput.safeParse(password).success;
  expect([7, 8, 128, 129].map((length) => fits("🐍".repeat(length)))).toEqual([false, true, true, false]);
  expect(newPasswordInput.parse("  spaces  ")).toBe("  spaces  ");
});

test("a time zone that we don't know never stops a sign-up", () => {
  expect(guessedTimeZoneInput.parse("Europe/London")).toBe("Europe/London");
  const input = { username: "ada", password: "a long password", timeZone: "Mars/Olympus" };
  expect(signUpInput.parse(input).timeZone).toBeUndefined();
});
