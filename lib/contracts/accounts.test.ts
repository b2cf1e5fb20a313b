import { expect, test } from "vitest";
import { languageCodes } from "@/lib/i18n/languages";
import { translatorFor } from "@/lib/server/i18n/translator";
import { guessedTimeZoneInput, newPasswordInput, newUsernameInput, signUpInput } from "./accounts";
import { quietHoursInput } from "./notifications";
import { displayNameInput } from "./text";
import { listTimeZones } from "./time-zones";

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

test.each(["Deleted player", " deleted  PLAYER ", "DELETED PLAYER", "D\u0435leted pIayer.", "Removed player"])(
  "nobody can be called %s",
  (name) => {
    expect(displayNameInput.safeParse(name).success).toBe(false);
    expect(newUsernameInput.safeParse(name.trim().replaceAll(" ", "_")).success).toBe(false);
  },
);

test("time zones go by today's names, and each is one that Intl takes", () => {
  const zones = listTimeZones("UTC");
  expect(zones).toEqual(expect.arrayContaining(["Asia/Kolkata", "Europe/Kyiv", "Asia/Ho_Chi_Minh", "Asia/Yangon"]));
  expect(zones.join()).not.toMatch(/Calcutta|Kiev|Saigon|Rangoon/);
  expect(zones.map((zone) => guessedTimeZoneInput.parse(zone))).toEqual(zones);
  expect(guessedTimeZoneInput.parse("Asia/Calcutta")).toBe("Asia/Kolkata");
});

test("quiet hours must cover some time", () => {
  const fits = (quietUntil) => quietHoursInput.safeParse({ timeZone: "UTC", quietFrom: "22:00", quietUntil }).success;
  expect(["22:00", "22:01", "10:00", "10:01"].map(fits)).toEqual([false, true, true, false]);
});

test.each(languageCodes)("nobody can take the name of a player who has gone in %s", (language) => {
  const t = translatorFor(language);
  for (const name of [t("common.standIns.deleted"), t("common.standIns.removed")])
    expect(displayNameInput.safeParse(name).success, name).toBe(false);
});
