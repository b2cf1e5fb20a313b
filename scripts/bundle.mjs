// Bundles the code that runs outside Next into dist/.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { compileMessages } from "./messages.mjs";

compileMessages();
rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    cli: "cli/main.ts",
    thread: "lib/server/threads/work.ts",
    "picture-thread": "components/board/preview/draw-preview.tsx",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
});
await build({
  entryPoints: { sw: "lib/service-worker/main.ts" },
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
});
