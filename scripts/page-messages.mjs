// Works out which messages each part of the site has to send to the browser, from what its client code names.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./run.mjs";

const ENTRY = /\/(page|layout|error|not-found)\.tsx$/;
const IMPORT = /(?:^import (?!type )[^;]*?|\bimport\(|new URL\()"((?:@|\.+)\/[^"]+)"/gm;
/** The scope of `useTranslations`, a whole key in a failure or a phrase, or the fixed groups of a computed one. */
const KEY = /useTranslations\("([\w.]+)"|"(\w+\.[\w.]+)"|`(\w+(?:\.\w+)*)\.\w*\$\{/g;

/** @type {Map<string, string>} */
const sources = new Map();

/**
 * @param {string} path
 * @returns {string}
 */
function sourceOf(path) {
  const source = sources.get(path) ?? readFileSync(join(root, path), "utf8");
  sources.set(path, source);
  return source;
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function importsOf(path) {
  return [...sourceOf(path).matchAll(IMPORT)].flatMap(([, name = ""]) => {
    const base = name.startsWith("@/") ? name.slice(2) : posix.join(posix.dirname(path), name).replace(/\.ts$/, "");
    return [`${base}.ts`, `${base}.tsx`].filter((file) => existsSync(join(root, file)));
  });
}

/**
 * @param {string[]} starts
 * @param {(path: string) => boolean} goesOn
 * @returns {string[]}
 */
function reachedFrom(starts, goesOn) {
  const reached = new Set(starts);
  for (const path of reached) if (goesOn(path)) for (const next of importsOf(path)) reached.add(next);
  return [...reached];
}

/**
 * @param {string[]} entries
 * @returns {string[]} Whatever looks like a key or a group of keys, in the code that these send to a browser.
 */
function namedByClients(entries) {
  const isClient = (/** @type {string} */ path) => sourceOf(path).startsWith('"use client"');
  const isSent = (/** @type {string} */ path) => !sourceOf(path).startsWith('"use server"');
  const clients = reachedFrom(entries, (path) => !isClient(path)).filter(isClient);
  const sent = reachedFrom(clients, isSent).filter(isSent);
  return sent.flatMap((path) => [...sourceOf(path).matchAll(KEY)].map((found) => found.slice(1).join("")));
}

/**
 * A section is a folder whose layout holds `<Messages of="folder">`. A page belongs to the nearest one above it.
 * @param {string[]} areas
 * @returns {Record<string, string[]>} Each section's keys and groups. It leaves out an area that it has nothing to add to.
 */
export function keysBySection(areas) {
  sources.clear();
  const files = readdirSync(join(root, "app"), { recursive: true, encoding: "utf8" });
  const entries = files.map((file) => `app/${file.replaceAll("\\", "/")}`).filter((path) => ENTRY.test(path));
  const layouts = entries.filter((path) => sourceOf(path).includes(`<Messages of="${posix.dirname(path)}"`));
  const folders = layouts.map(posix.dirname).sort((a, b) => a.length - b.length);
  const around = (/** @type {string} */ path) => folders.filter((folder) => path.startsWith(`${folder}/`));
  const areaOf = (/** @type {string} */ key) => key.split(".")[0] ?? "";
  /** @type {Record<string, string[]>} */
  const sections = {};
  for (const folder of folders) {
    const named = namedByClients(entries.filter((path) => around(path).at(-1) === folder));
    const sent = around(folder).flatMap((outer) => sections[outer] ?? []);
    const added = named.filter(
      (key) => areas.includes(areaOf(key)) && !sent.some((group) => `${key}.`.startsWith(`${group}.`)),
    );
    // An area replaces the one from further out, so it has to hold that one's keys too.
    const keys = [...added, ...sent.filter((key) => added.some((other) => areaOf(other) === areaOf(key)))];
    sections[folder] = [...new Set(keys)].sort();
  }
  return sections;
}
