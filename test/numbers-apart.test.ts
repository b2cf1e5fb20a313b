import compile from "@eloqnt/icu-minify/compile";
import { expect, test } from "vitest";
import { languageCodes } from "@/lib/i18n/languages";
import { readMessages } from "../scripts/messages.mjs";

/** In these, the first value is a word or a sentence. */
const exempt = ["common.chart.end", "limitFailures.tryAgain"];

/** Every way that a compiled message can come out, with § for each value. */
function wordings(nodes): string[] {
  if (typeof nodes === "string") return [nodes];
  return nodes.reduce(
    (starts, node) => starts.flatMap((start) => wordingsOfPart(node).map((end) => start + end)),
    [""],
  );
}

function wordingsOfPart(node): string[] {
  if (!Array.isArray(node)) return [typeof node === "string" ? node : "§"];
  const [, kind, branches] = node;
  if (node.length > 1 && (typeof kind !== "number" || kind === 0)) return wordings(node.slice(1));
  return kind <= 3 ? Object.values(branches).flatMap((branch) => wordings([branch].flat(1))) : ["§"];
}

const runsTogether = (message: string) => wordings(compile(message)).some((text) => /[§\d][ ·]+§|§[ ·]+\d/.test(text));

function faultsIn(group: object, prefix = ""): string[] {
  return Object.entries(group).flatMap(([name, value]) => {
    if (typeof value !== "string") return faultsIn(value, `${prefix}${name}.`);
    return runsTogether(value) && !exempt.includes(prefix + name) ? [prefix + name] : [];
  });
}

test("two values with only a space between them are found, also across a tag or a plural", () => {
  const messages = ["{to} {n, plural, one {once} other {# times}}", "<n>{name}</n> {needed}", "{from} to {to}"];
  expect(messages.map(runsTogether)).toEqual([true, true, false]);
});

// A name can end in a number too: "Player 2".
test.each(languageCodes)("no message in %s puts two numbers side by side", (language) => {
  expect(faultsIn(readMessages(language))).toEqual([]);
});
