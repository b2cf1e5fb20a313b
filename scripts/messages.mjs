// Compiles messages/ into one module, so that neither the server nor a browser has to parse ICU.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import compile from "@eloqnt/icu-minify/compile";
import { root } from "./run.mjs";

/** @typedef {{ [name: string]: Group | string }} Group */

const RIGHT_TO_LEFT = ["ar"];
const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/**
 * @param {string} language
 * @returns {Group} Its messages as written, by area.
 */
export function readMessages(language) {
  const folder = join(root, "messages", language);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
  return Object.fromEntries(
    files.map((file) => {
      try {
        return [basename(file, ".json"), JSON.parse(readFileSync(join(folder, file), "utf8"))];
      } catch (cause) {
        throw new Error(`messages/${language}/${file} is not JSON`, { cause });
      }
    }),
  );
}

/**
 * Rewrites the literal text and the plain arguments of a compiled message, whose nodes are text, 0 for `#`, [name] for
 * an argument, [name, kind, detail] for a formatted one, and [name, ...children] for a tag.
 * @param {unknown} nodes
 * @param {(node: string | [string]) => unknown[]} change
 * @returns {unknown}
 */
function rewrite(nodes, change) {
  if (typeof nodes === "string") return change(nodes).join("");
  if (!Array.isArray(nodes)) return nodes;
  return nodes.flatMap((node) => {
    if (node === 0) return [node];
    if (typeof node === "string" || node.length === 1) return change(node);
    const [name, kind, branches] = node;
    if (typeof kind !== "number" || kind === 0) return [[name].concat(rewrite(node.slice(1), change))];
    if (kind > 3) return [node];
    const entries = Object.entries(branches).map(([when, branch]) => [when, rewrite(branch, change)]);
    return [[name, kind, Object.fromEntries(entries)]];
  });
}

/** @type {Parameters<typeof rewrite>[1]} */
const isolateArguments = (node) => (typeof node === "string" ? [node] : ["\u2068", node, "\u2069"]);

/** @type {Parameters<typeof rewrite>[1]} */
const accent = (node) => [
  typeof node === "string" ? node.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter))) : node,
];

/**
 * English gives the keys, and stands in for a message that a language lacks.
 * @param {Group} english
 * @param {Group | string | undefined} translated
 * @param {string} path
 * @param {Parameters<typeof rewrite>[1]} [change]
 * @returns {object}
 */
function compileGroup(english, translated, path, change) {
  const entries = Object.entries(english).map(([name, source]) => {
    const own = typeof translated === "object" ? translated[name] : undefined;
    if (typeof source !== "string") return [name, compileGroup(source, own, `${path}.${name}`, change)];
    try {
      const compiled = compile(typeof own === "string" ? own : source);
      return [name, change ? rewrite(compiled, change) : compiled];
    } catch (cause) {
      throw new Error(`The message ${path}.${name} is not valid ICU`, { cause });
    }
  });
  return Object.fromEntries(entries);
}

/** @returns {void} */
export function compileMessages() {
  const english = readMessages("en");
  const languages = readdirSync(join(root, "messages")).filter((name) => /^[a-z]+$/.test(name));
  const catalogues = { "en-XA": JSON.stringify(compileGroup(english, english, "en", accent)) };
  for (const language of languages) {
    const change = RIGHT_TO_LEFT.includes(language) ? isolateArguments : undefined;
    const compiled = compileGroup(english, readMessages(language), language, change);
    Object.assign(catalogues, { [language]: JSON.stringify(compiled) });
  }
  const output = join(root, ".messages", "catalogues.js");
  mkdirSync(join(root, ".messages"), { recursive: true });
  writeFileSync(`${output}.${process.pid}`, `export const catalogues = ${JSON.stringify(catalogues)};\n`);
  // Renamed into place, since a test run or the development server may be reading it.
  renameSync(`${output}.${process.pid}`, output);
}
