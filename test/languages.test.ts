import { readdirSync } from "node:fs";
import { posix } from "node:path";
import compile from "@eloqnt/icu-minify/compile";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { languageCodes } from "@/lib/i18n/languages";
import { messageGroups } from "@/lib/i18n/message-groups";
import { readMessages } from "../scripts/messages.mjs";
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

describe("the messages that a page is sent", () => {
  const routes = [...sources.keys()].filter((path) => /^app\/(.*\/)?(page|layout|error|not-found)\.tsx$/.test(path));
  const startsWith = (directive: string) => (path: string) => sources.get(path)?.startsWith(`"${directive}"`);
  const workersOf = (path: string) =>
    [...(sources.get(path) ?? "").matchAll(/new URL\("(\.[^"]+)"/g)].map(([, to]) => posix.join(path, "..", to));
  let imports: Record<string, { imports: { path: string }[] }>;

  beforeAll(async () => {
    const { metafile } = await build({
      entryPoints: [...routes, ...[...sources.keys()].flatMap(workersOf)],
      bundle: true,
      packages: "external",
      external: ["*.css", "#catalogues"],
      format: "esm",
      splitting: true,
      outdir: "unwritten",
      write: false,
      metafile: true,
    });
    imports = metafile.inputs;
  });

  function reachedFrom(starts: string[], stopsAt: (path: string) => unknown) {
    const reached = new Set(starts);
    for (const path of reached) {
      if (stopsAt(path) || !sources.has(path)) continue;
      for (const next of [...imports[path].imports.map((to) => to.path), ...workersOf(path)]) reached.add(next);
    }
    return [...reached];
  }

  /** Each area that a route's code in the browser names, with a file that does. */
  function namedBy(route: string) {
    const [isClient, isAction] = [startsWith("use client"), startsWith("use server")];
    const files = reachedFrom(reachedFrom([route], isClient).filter(isClient), isAction).filter((at) => !isAction(at));
    // The scope of a hook, a whole key, or the start of a computed one.
    const naming = /useTranslations\("(\w+)|"(\w+)\.[\w.]+"|`(\w+)\.[\w.]*\$\{/g;
    const named = files.flatMap((file) =>
      [...(sources.get(file) ?? "").matchAll(naming)].map((found) => [found.slice(1).join(""), file] as const),
    );
    return new Map(named.filter(([area]) => areas.has(area)));
  }

  const areas = new Set(Object.keys(readMessages("en")));
  const layouts = routes.flatMap((path) => {
    const group = sources.get(path).match(/<Messages of="(\w+)"/)?.[1];
    return group ? { group, folder: `${posix.dirname(path)}/` } : [];
  });
  const groupsOf = (route: string) => layouts.filter(({ folder }) => route.startsWith(folder)).map((at) => at.group);
  const sentTo = (route: string) => groupsOf(route).flatMap((group) => messageGroups[group]);

  test("hold every area that its browser code names", () => {
    const missing = routes.flatMap((route) =>
      [...namedBy(route)]
        .filter(([area]) => !sentTo(route).includes(area))
        .map(([area, file]) => `${route} needs "${area}" for ${file}, in one of the groups ${groupsOf(route)}`),
    );
    expect(missing, "add these in lib/i18n/message-groups.ts").toEqual([]);
    expect([...namedBy("app/(board)/games/[id]/page.tsx").keys()]).toEqual(
      expect.arrayContaining(["game", "victory", "oddsFailures"]),
    );
  });

  test("hold the notes that the server makes about an imported file", () => {
    for (const library of ["boards", "decks"])
      expect(sentTo(`app/(site)/${library}/import/page.tsx`)).toContain("files");
  });

  test("leave out the server's own, and other pages'", () => {
    const game = sentTo("app/(board)/games/[id]/page.tsx");
    for (const area of ["mail", "gameFailures", "lobby", "replay", "profile"]) expect(game).not.toContain(area);
    expect(new Set(layouts.map(({ group }) => group))).toEqual(new Set(Object.keys(messageGroups)));
  });
});
