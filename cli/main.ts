#!/usr/bin/env node
import { describeError } from "./errors";
import { makeProgram } from "./program";

// React and Next pick their builds as they load.
const NODE_ENV = process.argv.includes("--dev") ? "development" : "production";
Object.assign(process.env, { NODE_ENV, NEXT_TELEMETRY_DISABLED: "1" });
// Whatever this writes may hold keys or dice, so it is for the owner alone.
process.umask(0o077);

// Exits explicitly, because Next leaves timers running.
try {
  await makeProgram().parseAsync();
  process.exit(0);
} catch (error) {
  console.error(describeError(error));
  process.exit(1);
}
