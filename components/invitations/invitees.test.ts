import { expect, test } from "vitest";
import { addInvitee, suggestionsFor } from "./invitees";

const known = [
  { id: "1", username: "Ada", name: "Ada" },
  { id: "2", username: "ben_77", name: "Grandpa" },
  { id: "3", username: "cleo", name: "Cleo" },
];

test.each([
  ["", ["Ada", "ben_77", "cleo"]],
  ["@ada", ["ben_77", "cleo"]],
  ["ada, gran", ["ben_77"]],
  ["zed", []],
  ["zed; CLEO ", ["Ada", "ben_77"]],
])("after typing %j the suggestions are %j", (typed, usernames) => {
  expect(suggestionsFor(typed, known).map(({ username }) => username)).toEqual(usernames);
});

test.each([
  ["", "ben_77, "],
  ["zed @gra", "zed, ben_77, "],
  ["ada", "ada, ben_77, "],
])("picking a suggestion after %j gives %j", (typed, result) => {
  expect(addInvitee(typed, "ben_77", known)).toBe(result);
});
