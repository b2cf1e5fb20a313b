import { expect, test } from "vitest";
import { CODE_CHARACTERS, parseCode } from "./join-code";

test.for([
  ["KMP 47XW", "KMP47XW"],
  [" kmp-47xw\n", "KMP47XW"],
  ["ＫＭＰ٤७xw", "KMP47XW"],
  ["ZGBU222", "268V222"],
  ["KMP47X", null],
  ["KMP47XWW", null],
  ["KMP47X0", null],
  ["", null],
])("%j is read as %j", ([typed, code]) => {
  expect(parseCode(typed)).toBe(code);
});

test("no two characters of a code look alike", () => {
  for (const alike of ["0O", "1IL", "2Z", "5S", "6G", "8B", "UV"])
    expect([...alike].filter((character) => CODE_CHARACTERS.includes(character)).length).toBeLessThan(2);
});
