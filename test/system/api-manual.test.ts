import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { codeBlocks } from "@/test/docs";
import { runCommand } from "@/test/processes/server";
import { embedded, scratchFolder, serverOn } from "./support/stage";

const hasTools = ["bash", "curl", "jq"].every((tool) => spawnSync(tool, ["--version"]).status === 0);

test.runIf(hasTools)("the manual's game with curl is played to the end and verifies, and its group runs", async () => {
  const server = await serverOn(embedded());
  const cwd = scratchFolder();
  const script = codeBlocks("docs/api.md", "sh").join("");
  const env = { ...process.env, SERVER: server.url };
  const { stdout } = await promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], { cwd, env });
  expect(stdout).toContain('"code":"not_your_turn"');
  expect(stdout).toMatch(/^(ada|ben) wins after \d+ moves$/m);
  expect(stdout).toContain("ben: Good luck\nA watcher sees it playing\n3 members\nasked\nfriends\n");
  expect(stdout).toContain("3 players on 30 squares");
  expect(await runCommand(["verify", join(cwd, "game.json")])).toMatchObject({ code: 0 });
});
