// Gets a checkout ready, then becomes the command line: one process, so that a signal reaches the server itself.
import { build, bundleServer, install } from "./steps.mjs";

await install();
await (process.argv.includes("--dev") ? bundleServer() : build());
// npm runs scripts in the package's folder, and tells them where the command was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/cli.js", import.meta.url).href);
