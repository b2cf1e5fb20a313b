// npm runs this to pack, to install from a git URL, and also after a plain install in a checkout, which needs no build.
import { realpathSync } from "node:fs";
import { root } from "./run.mjs";
import { build, install } from "./steps.mjs";

const { npm_command: command = "", npm_config_local_prefix: project = "", npm_config_global: global } = process.env;
const isPlainInstall = !["pack", "publish"].includes(command) && global !== "true" && realpathSync(project) === root;

if (!isPlainInstall) {
  await install();
  await build();
}
