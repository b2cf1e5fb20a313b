// Gets a checkout ready, then becomes the command line: one process, so that a signal reaches the server itself.
import { build, develop, install } from "./steps.mjs";

// PowerShell drops the -- of `npm start -- --share`. npm then keeps the flags, and the server would start without them.
const flags = ["host", "port", "share", "data-dir", "remove", ...(process.argv.length > 2 ? ["force"] : [])];
const kept = flags.find((flag) => process.env[`npm_config_${flag.replace("-", "_")}`]);
if (kept) {
  console.error(
    `npm kept --${kept} for itself. Write npm start -- --${kept}, and in PowerShell npm.cmd start -- --${kept}`,
  );
  process.exit(2);
}

await install();
await (process.argv.includes("--dev") ? develop() : build());
// npm runs scripts in the package's folder, and tells them where the command was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/cli.js", import.meta.url).href);
