import fc from "fast-check";
import { expect, test } from "vitest";
import { returnPath } from "./return-path";

test.each(["/", "/games/1", "/games/1/replay?move=3#log"])("%s is kept", (path) => {
  expect(returnPath(path)).toBe(path);
});

test.each([
  undefined,
  "",
  "games",
  "https://elsewhere.example",
  "//elsewhere.example",
  "/\\elsewhere.example",
  "/\t/elsewhere.example",
  "/.//elsewhere.example",
  "javascript:alert(1)",
  "//[",
  "/api/v1/me/export",
])("%j leads home", (next) => expect(returnPath(next)).toBe("/"));

test("whatever is asked for, a browser stays on the site", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "%2e",
    "%2f",
    "\t",
    "\n",
    "@",
    ":",
    "?",
    "#",
    "elsewhere.example",
  );
  const staysHere = (pieces: string[]) =>
    new URL(returnPath(`/${pieces.join("")}`), "https://here.example/sign-in").origin === "https://here.example";
  fc.assert(fc.property(fc.array(piece), staysHere), { seed: 1, numRuns: 2000 });
});
