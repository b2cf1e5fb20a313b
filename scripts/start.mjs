// Gets a checkout ready, then becomes the command line: one process, so that a signal reaches the server itself.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./run.mjs";
import { build, bundleServer, install } from "./steps.mjs";

await install();
await (process.argv.includes("--dev") ? bundleServer() : build());
await import(pathToFileURL(join(root, "dist/cli.js")).href);
