// `npm run bench`: installs and builds what the benchmark needs, then runs it.
import { join } from "node:path";
import { npm, root, run } from "./run.mjs";
import { build, install } from "./steps.mjs";

await install();
await build();
await run(
  npm("install", "--no-save", "--no-audit", "--no-fund", "--loglevel=error", `--prefix=${join(root, "bench/peer")}`),
);
process.chdir(root);
const { register } = await import("tsx/esm/api");
register();
await import(new URL("../bench/main.ts", import.meta.url).href);
