import { readdirSync, readFileSync } from "node:fs";

/** The product's source, without its tests, by path. */
export const sources = new Map(
  ["app", "cli", "components", "lib"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((file) => `${top}/${file}`.replaceAll("\\", "/")))
    .filter((path) => /(?<!\.test)\.(tsx?|css)$/.test(path))
    .map((path) => [path, readFileSync(path, "utf8")]),
);
