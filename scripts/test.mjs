// Everything that `npm test` runs, from a fresh clone, and one count at the end.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installBrowser } from "./browser.mjs";
import { findPostgres, startPostgres } from "./postgres.mjs";
import { succeeds } from "./run.mjs";
import { build, install } from "./steps.mjs";

/** @typedef {{ passed: number, failed: number, skipped: number }} Count */

const reports = mkdtempSync(join(tmpdir(), "snakes-reports-"));
process.once("exit", () => rmSync(reports, { recursive: true, force: true }));

/**
 * @param {string} report Vitest's or Playwright's JSON report.
 * @returns {Count}
 */
function countIn(report) {
  if (!existsSync(report)) return { passed: 0, failed: 0, skipped: 0 };
  const { stats, numPassedTests, numFailedTests, numPendingTests } = JSON.parse(readFileSync(report, "utf8"));
  if (stats) return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
  return { passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests };
}

/**
 * @param {string} title
 * @param {"vitest" | "playwright"} runner
 * @param {string[]} args
 * @param {string} databaseUrl Empty for the embedded database.
 * @returns {Promise<Count & { title: string, seconds: number }>}
 */
async function suite(title, runner, args, databaseUrl) {
  console.log(`\n== ${title} ==`);
  const report = join(reports, `${title}.json`);
  const command =
    runner === "vitest"
      ? ["node_modules/vitest/vitest.mjs", ...args, "--reporter=default", "--reporter=json", `--outputFile=${report}`]
      : ["node_modules/playwright/cli.js", ...args, "--reporter=list,json"];
  const env = { NODE_ENV: "test", TEST_DATABASE_URL: databaseUrl, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const startedAt = Date.now();
  const succeeded = await succeeds([process.execPath, ...command], env);
  const count = countIn(report);
  // A runner can fail outside any test, or find none to run.
  if (!succeeded || count.passed === 0) count.failed ||= 1;
  return { title, seconds: Math.round((Date.now() - startedAt) / 1000), ...count };
}

/**
 * @param {Count} count
 * @returns {string}
 */
function inWords({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}

await install();
await installBrowser();
await build();

const { TEST_DATABASE_URL: given, CI } = process.env;
const temporary = !given && findPostgres() ? await startPostgres({ fsync: false }) : undefined;
const postgresUrl = given || temporary?.url || "";
if (!postgresUrl) console.log("PostgreSQL is not installed and TEST_DATABASE_URL is unset, so its tests can't run.");
if (!postgresUrl && CI) process.exit(1);

const onBoth = ["--project=source", "--project=model"];
const onDatabase = ["related", "test/database.ts", "--run", ...onBoth];
const counts = [
  await suite("Unit and embedded database", "vitest", ["run", ...onBoth, "--project=access"], ""),
  ...(postgresUrl ? [await suite("PostgreSQL", "vitest", onDatabase, postgresUrl)] : []),
  await suite("Real processes", "vitest", ["run", "--project=system"], ""),
  await suite("Browser", "playwright", ["test"], postgresUrl),
];

const total = { passed: 0, failed: 0, skipped: 0 };
console.log("");
for (const count of counts) {
  console.log(`${count.title} (${count.seconds} s): ${inWords(count)}`);
  for (const kind of /** @type {const} */ (["passed", "failed", "skipped"])) total[kind] += count[kind];
}
console.log(inWords(total));
process.exitCode = total.failed > 0 ? 1 : 0;
