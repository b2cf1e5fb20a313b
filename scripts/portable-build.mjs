// Next's output assumes that it will run where it was built. This lets the same files run from an installed package.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

const output = join(root, ".next");
const links = join(output, "node_modules");

/**
 * @param {string} path
 * @param {(text: string) => string} change
 * @returns {void}
 */
function rewrite(path, change) {
  const before = readFileSync(path, "utf8");
  const after = change(before);
  if (after !== before) writeFileSync(path, after);
}

/**
 * Turbopack loads an unbundled package through a link with a hashed name, and npm packs no links.
 * @returns {string[]}
 */
function hashedNames() {
  if (!existsSync(links)) return [];
  return readdirSync(links).flatMap((name) =>
    name.startsWith("@") ? readdirSync(join(links, name)).map((inner) => `${name}/${inner}`) : [name],
  );
}

/** @returns {void} */
export function makeBuildPortable() {
  const names = hashedNames();
  const unhash = (/** @type {string} */ text) =>
    names.reduce((next, name) => next.replaceAll(name, name.replace(/-[0-9a-f]{16}$/, "")), text);
  for (const file of readdirSync(join(output, "server"), { recursive: true, encoding: "utf8" })) {
    if (file.endsWith(".js")) rewrite(join(output, "server", file), unhash);
  }
  rmSync(links, { recursive: true, force: true });

  const rootInJson = JSON.stringify(root).slice(1, -1);
  for (const file of ["required-server-files.json", "required-server-files.js"]) {
    rewrite(join(output, file), (text) => text.replaceAll(`"${rootInJson}`, '".'));
  }
}
