// The tunnels are stand-ins, which print and answer what each program's documentation says. Nothing leaves loopback.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PASSWORD } from "@/test/api";
import { launch, runCommand } from "@/test/processes/server";
import { databases, scratchFolder, serverOn } from "./support/stage";

const standIns = {
  tailscale: `
    console.log("Funnel is not enabled on your tailnet.\\nTo enable, visit:\\n\\n  https://login.example/f/funnel\\n");
    setTimeout(() => console.log("Success.\\nAvailable on the internet:\\n\\nhttps://attic.tailnet.example/\\n|-- proxy http://127.0.0.1:" + args[1]), 200);
    setInterval(() => {}, 1000);`,
  cloudflared: `
    console.error("INF Requesting new quick Tunnel on trycloudflare.com...");
    const [host, port] = args[args.indexOf("--metrics") + 1].split(":");
    let asked = 0;
    require("node:http").createServer(({ url }, reply) => {
      if (url === "/ready") reply.writeHead(++asked > 2 ? 200 : 503).end("{}");
      else reply.end(JSON.stringify({ hostname: "run-" + process.pid + ".quick.example" }));
    }).listen(port, host);`,
};

/** A PATH that holds only these programs, so that a real one is never run. */
function installed(programs: Record<string, string>) {
  const PATH = scratchFolder();
  for (const [name, source] of Object.entries(programs)) {
    const start = `#!${process.execPath}
      const args = process.argv.slice(2);
      require("node:fs").writeFileSync(__filename + ".run", JSON.stringify({ args, pid: process.pid }));`;
    writeFileSync(join(PATH, name), start + source, { mode: 0o755 });
  }
  return { PATH, lastRun: (name: string) => JSON.parse(readFileSync(join(PATH, `${name}.run`), "utf8")) };
}

const fresh = () => databases.at(-1).fresh();

function isRunning(pid: number) {
  try {
    // An orphan that nobody has reaped is still listed.
    return (
      process.kill(pid, 0) && !(process.platform === "linux" && /\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8")))
    );
  } catch {
    return false;
  }
}

test("Tailscale is preferred, and the site takes its address, believes it, and admits by invitation", async () => {
  const { PATH, lastRun } = installed(standIns);
  const server = await serverOn({ ...(await fresh()), PATH, HOST: "0.0.0.0" }, { args: ["--share"] });
  expect(lastRun("tailscale").args).toEqual(["funnel", server.port]);
  expect(server.output()).toContain("https://login.example/f/funnel");
  expect(server.output()).toMatch(/open https:\/\/attic\.tailnet\.example or scan this:\n.*█/);
  expect(server.output()).not.toMatch(/Phones on this network|lasts only/);

  const headers = { "x-forwarded-for": "192.0.2.7", "x-forwarded-proto": "https" };
  const page = await fetch(`${server.url}/sign-in`, { headers });
  expect(page.headers.has("strict-transport-security")).toBe(true);
  expect(await page.text()).toContain('data-public-url="https://attic.tailnet.example"');
  const signUp = (username: string) =>
    fetch(`${server.url}/api/v1/accounts`, { method: "POST", body: JSON.stringify({ username, password: PASSWORD }) });
  expect([(await signUp("first")).status, (await signUp("stranger")).status]).toEqual([201, 403]);

  expect(await server.stop()).toBe(0);
  await expect.poll(() => isRunning(lastRun("tailscale").pid)).toBe(false);
});

test("cloudflared's address is said not to last, and a new one is taken up when it restarts", async () => {
  const { PATH, lastRun } = installed({ cloudflared: standIns.cloudflared });
  const server = await serverOn({ ...(await fresh()), PATH, SHARE: "on", SIGNUP: "open" });
  const first = lastRun("cloudflared");
  expect(first.args.slice(-2)).toEqual(["--url", server.url]);
  expect(server.output()).toMatch(
    new RegExp(`https://run-${first.pid}\\.quick.*lasts only until.*SIGNUP is open`, "s"),
  );

  process.kill(first.pid);
  await expect.poll(server.output).toMatch(/address is down.*address is back.*address has changed/s);
  const moved = `https://run-${lastRun("cloudflared").pid}.quick.example`;
  expect(await (await fetch(`${server.url}/sign-in`)).text()).toContain(`data-public-url="${moved}"`);
  await server.stop();
});

test("a program that is missing, refuses, or waits for approval", async () => {
  const settings = await fresh();
  const share = (programs) => ({ ...settings, PATH: installed(programs).PATH });
  expect(await runCommand(["--share"], share({}))).toEqual({
    code: 1,
    output: expect.stringContaining("Sharing needs tailscale or cloudflared on the PATH"),
  });
  expect(await runCommand(["--share"], share({ tailscale: 'console.error("Logged out."); process.exit(1);' }))).toEqual(
    {
      code: 1,
      output: expect.stringContaining("tailscale stopped: Logged out."),
    },
  );
  const waiting = launch(share({ tailscale: 'console.log("To enable, visit"); setInterval(() => {}, 1000);' }), {
    args: ["--share"],
  });
  await expect.poll(waiting.output).toContain("To enable, visit");
  waiting.child.kill();
  expect(await waiting.exited).toBe(0);
});
