import { readdirSync } from "node:fs";
import compile from "@eloqnt/icu-minify/compile";
import { describe, expect, test } from "vitest";
import { languageCodes } from "@/lib/i18n/languages";
import { readMessages } from "../scripts/messages.mjs";
import { keysBySection } from "../scripts/page-messages.mjs";
import { sources } from "./source";

function flatten(group: object, prefix = ""): [string, string][] {
  return Object.entries(group).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

/** What a compiled message asks of its caller: `{name}` for each argument and `<name>` for each tag. */
function inputsOf(nodes: unknown): string[] {
  if (!Array.isArray(nodes)) return [];
  return nodes.filter(Array.isArray).flatMap(([name, ...rest]) => {
    const [kind, branches] = rest;
    if (rest.length > 0 && (typeof kind !== "number" || kind === 0)) return [`<${name}>`, ...inputsOf(rest)];
    return [`{${name}}`, ...(kind <= 3 ? Object.values(branches).flatMap(inputsOf) : [])];
  });
}

const signatureOf = (message: string) => [...new Set(inputsOf(compile(message)))].sort().join(" ");

const english = new Map(flatten(readMessages("en")));

test("each language has a folder, and each folder is a language", () => {
  expect(readdirSync("messages").sort()).toEqual([...languageCodes].sort());
});

describe.each(languageCodes.filter((code) => code !== "en"))("%s", (language) => {
  const own = new Map(flatten(readMessages(language)));

  test("has every English key, and no other", () => {
    expect([...english.keys()].filter((key) => !own.get(key))).toEqual([]);
    expect([...own.keys()].filter((key) => !english.has(key))).toEqual([]);
  });

  test("takes the same arguments and tags as English", () => {
    const differing = [...own].flatMap(([key, message]) => {
      const [wanted, found] = [signatureOf(english.get(key) ?? message), signatureOf(message)];
      return wanted === found ? [] : [`${key} has "${found}", not "${wanted}"`];
    });
    expect(differing).toEqual([]);
  });
});

test("every message is used", () => {
  const code = [...sources.values()].join("\n");
  const found = (pattern: RegExp) => [...code.matchAll(pattern)].map(([, text]) => text);
  const literals = new Set(found(/(?="([\w.-]+)")/g));
  // A computed key, such as `status.${status}`, stands for everything that fits it.
  const computed = found(/`((?:[\w.-]|\$\{[^}`]+\})+)`/g)
    .filter((template) => /\w\.\$|\}\.\w/.test(template))
    .map(
      (template) =>
        new RegExp(
          `^${template
            .replace(/\$\{[^}]+\}/g, "\0")
            .replaceAll(".", "\\.")
            .replaceAll("\0", ".+")}$`,
        ),
    );
  const scopes = ["", ...new Set(found(/(?:use|get)Translations\("([\w.]+)"\)/g).map((scope) => `${scope}.`))];
  const isNamed = (rest: string) => literals.has(rest) || computed.some((pattern) => pattern.test(rest));
  const isUsed = (key: string) => scopes.some((scope) => key.startsWith(scope) && isNamed(key.slice(scope.length)));
  expect([...english.keys()].filter((key) => !isUsed(key))).toEqual([]);
});

test("only what never mirrors is styled by left and right", () => {
  const utility =
    /(?<![\w-])-?((m|p|scroll-m|scroll-p)[lr]-[\w[(]|(left|right)-(?!1\/2)([\d[(]|full|auto)|(text|float)-(left|right)|(border|rounded)-[tb]?[lr](?![a-z]))/g;
  const property = /((margin|padding|border)-(left|right)|^\s*(left|right)):|text-align: (left|right)/gm;
  const physical = [...sources]
    .filter(([path]) => !/^components\/(board|charts)\//.test(path))
    .flatMap(([path, code]) =>
      [...code.matchAll(utility), ...(path.endsWith(".css") ? code.matchAll(property) : [])].map(
        ([found]) => `${path}: ${found.trim()}`,
      ),
    );
  expect(physical).toEqual([]);
});

test("a page is sent what its client code names, and nothing of the server's or of other pages'", () => {
  const sections = keysBySection(Object.keys(readMessages("en")));
  const areasOf = (folder: string) => sections[folder].map((key) => key.split(".")[0]);
  const game = areasOf("app/(board)/games/[id]");
  expect(game).toEqual(expect.arrayContaining(["game", "moves", "victory", "oddsFailures"]));
  for (const area of ["mail", "gameFailures", "lobby", "replay", "profile"]) expect(game).not.toContain(area);
  expect(areasOf("app/(board)/games/[id]/replay")).toContain("replay");
});
