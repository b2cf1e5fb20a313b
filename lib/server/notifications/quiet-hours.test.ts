import { expect, test } from "vitest";
import { parseInput } from "@/lib/contracts/input";
import { quietHoursInput } from "@/lib/contracts/notifications";
import { quietHoursEnd } from "./quiet-hours";

test.each([
  ["before midnight", "Asia/Kolkata", "22:00", "07:00", "2027-01-10T17:00Z", "2027-01-11T01:30Z"],
  ["after midnight", "Asia/Kolkata", "22:00", "07:00", "2027-01-10T20:00Z", "2027-01-11T01:30Z"],
  ["their last minute is over", "Asia/Kolkata", "22:00", "07:00", "2027-01-11T01:30Z", null],
  ["a day sleeper", "UTC", "09:00", "17:00", "2027-01-10T09:00Z", "2027-01-10T17:00Z"],
  [
    "they end in an hour that is skipped",
    "America/New_York",
    "22:00",
    "02:30",
    "2027-03-14T06:00Z",
    "2027-03-14T07:30Z",
  ],
  [
    "they end in an hour that comes twice",
    "America/New_York",
    "22:00",
    "01:30",
    "2027-11-07T06:10Z",
    "2027-11-07T06:30Z",
  ],
])("%s", (_name, timeZone, quietFrom, quietUntil, moment, end) => {
  const hours = quietHoursInput.parse({ timeZone, quietFrom, quietUntil });
  expect(quietHoursEnd(hours, new Date(moment))).toEqual(end && new Date(end));
});

test("they last twelve hours at most, in a time zone that exists", () => {
  const check = (changes) =>
    parseInput(quietHoursInput, { timeZone: "UTC", quietFrom: "20:00", quietUntil: "08:00", ...changes });
  expect(check({}).ok).toBe(true);
  expect(check({ quietUntil: "08:01" }).error.field).toBe("quietUntil");
  expect(check({ timeZone: "Mars/Olympus" }).error.field).toBe("timeZone");
});
