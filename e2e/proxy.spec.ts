import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "@/scripts/postgres.mjs";
import { signUp, startGame } from "@/test/api";
import { codeBlocks } from "@/test/docs";
import { temporaryFolder } from "@/test/processes/server";
import { signIn, test } from "./support/fixtures";
import { loggedMoves, openGame, quickPhone, rollButton } from "./support/play";

/** nginx with the manual's own server block, moved to loopback and given a throwaway certificate. */
function startNginx(folder: string, port: number, upstream: string) {
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const [recipe] = codeBlocks("docs/servers.md", "nginx");
  const server = recipe
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/games", folder)
    .replace("http://127.0.0.1:3000", upstream);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const config = `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch.join(" ")} ${server} }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  return spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
}

test.skip(spawnSync("nginx", ["-v"]).status !== 0, "nginx is not installed");

test("behind the manual's nginx recipe, sign-in, streams and rolls work over HTTPS", async ({
  newPage,
  newServer,
  afterwards,
}) => {
  const port = await freePort();
  const origin = `https://127.0.0.1:${port}`;
  const server = await newServer({ APP_URL: origin, TRUST_PROXY: "1" });
  const folder = temporaryFolder();
  const nginx = startNginx(folder.path, port, server.url);
  const exited = once(nginx, "exit");
  afterwards(() => nginx.kill() && exited.then(folder.remove));

  const page = await newPage({ ...quickPhone, ignoreHTTPSErrors: true });
  await expect(async () => expect(await page.request.get(`${origin}/api/health`)).toBeOK()).toPass();
  const ada = await signUp(server.url);
  await signIn(page, ada, origin);
  expect(await page.context().cookies()).toContainEqual(
    expect.objectContaining({ name: "__Host-snakes.session", secure: true }),
  );

  // A proxy that buffered the stream would deliver nothing.
  const stream = await page.evaluateHandle(async () => {
    const source = new EventSource("/api/v1/stream");
    const hint = new Promise((resolve) => source.addEventListener("hint", ({ data }) => resolve(JSON.parse(data))));
    await new Promise((resolve) => source.addEventListener("open", resolve));
    return { hint };
  });
  const game = await startGame([ada]);
  expect(await stream.evaluate(({ hint }) => hint)).toMatchObject({ gameId: game.id });

  await openGame(page, game.id, origin);
  await rollButton(page).click();
  await expect(loggedMoves(page)).toHaveCount(1);
});
