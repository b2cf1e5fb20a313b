import { readFileSync } from "node:fs";

const NPM_COMMANDS = ["start", "dev", "demo", "npx"];
const CHECK_MS = 250;

/** On Linux a shell may stay between npm and this process. Gives that shell's parent. */
function parentOfShell(): string {
  try {
    const status = readFileSync(`/proc/${process.ppid}/status`, "utf8");
    return status.match(/^Name:\s*\w*sh$.*^PPid:\s*(\d+)/ms)?.[1] ?? "";
  } catch {
    return "";
  }
}

/** npm's shell passes no signal on, and a killed npm sends none. Either way an orphan gets a new parent. */
function whenNpmIsGone(then: () => void): void {
  const ancestors = (): string => `${process.ppid} ${parentOfShell()}`;
  const atStart = ancestors();
  setInterval(() => ancestors() === atStart || then(), CHECK_MS).unref();
}

/** Resolves when the server should stop. The handlers stay, since Ctrl+C can arrive from the terminal and from npm. */
export function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    process.on("SIGTERM", () => resolve()).on("SIGINT", () => resolve());
    // Windows has no SIGTERM. It sends these for Ctrl+Break, and when the window is closed.
    if (process.platform === "win32") process.on("SIGBREAK", () => resolve()).on("SIGHUP", () => resolve());
    if (NPM_COMMANDS.includes(process.env.npm_lifecycle_event ?? "")) whenNpmIsGone(resolve);
  });
}
