// The tunnels are stand-ins, which print and answer what each program's documentation says. Nothing leaves loopback.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { keepOpen, openTunnel } from "@/cli/share/tunnel";
import { log } from "@/lib/server/platform/log";
import { hasTrouble } from "@/lib/server/platform/troubles";
import { PASSWORD } from "@/test/api";
import { launch, runCommand } from "@/test/processes/server";
import { databases, scratchFolder, serverOn } from "./support/stage";

const standIns = {
  tailscale: `
    console.log("Funnel is not enabled on your tailnet.\\nTo enable, visit:\\n\\n  https://login.example/f/funnel\\n");
    setTimeout(() => console.log("Success.\\nAvailable on the internet:\\n\\nhttps://attic.tailnet.example/\\n|-- proxy http://127.0.0.1:" + args[1]), 200);
    setInterval(() => {}, 1000);`,
  // On a network that blocks UDP. It loses its connection on SIGUSR2, without exiting, and regains it on the next.
  // Its address names the port that visitors would reach: a config file's rules come before --url.
  cloudflared: `
    const fs = require("node:fs");
    const flag = (name) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
    const config = flag("--config") ?? __dirname + "/.cloudflared/config.yml";
    const ingress = fs.existsSync(config) && fs.readFileSync(config, "utf8").match(/service: (.+)/)?.[1];
    const hostname = "run-" + process.pid + ".to-" + new URL(ingress || flag("--url")).port + ".quick.example";
    console.error("INF Requesting new quick Tunnel on trycloudflare.com...");
    const [host, port] = flag("--metrics").split(":");
    let [asked, connected] = [0, flag("--protocol") === "http2"];
    process.on("SIGUSR2", () => (connected = !connected));
    require("node:http").createServer(({ url }, reply) => {
      if (url !== "/ready") return reply.end(JSON.stringify({ hostname }));
      const [status, readyConnections] = ++asked > 2 && connected ? [200, 1] : [503, 0];
      reply.writeHead(status).end(JSON.stringify({ status, readyConnections }));
    }).listen(port, host);`,
};

const refusing = (words: string) => ({ tailscale: `console.error(${JSON.stringify(words)}); process.exit(1);` });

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
  const signUp = async (username: string, invite?: string) => {
    const body = JSON.stringify({ username, password: PASSWORD, invite });
    return (await fetch(`${server.url}/api/v1/accounts`, { method: "POST", body })).status;
  };
  const ownerLink = server.output().match(/become-owner\/(\S+)/)?.[1];
  expect([await signUp("early"), await signUp("host", ownerLink), await signUp("late")]).toEqual([403, 201, 403]);

  expect(await server.stop()).toBe(0);
  await expect.poll(() => isRunning(lastRun("tailscale").pid)).toBe(false);
});

test("cloudflared's address is said not to last, and a new one is taken up when it restarts", async () => {
  const { PATH, lastRun } = installed({ cloudflared: standIns.cloudflared });
  mkdirSync(join(PATH, ".cloudflared"));
  writeFileSync(join(PATH, ".cloudflared/config.yml"), "ingress:\n  - service: http://localhost:8123\n");
  const server = await serverOn({ ...(await fresh()), PATH, SHARE: "on", SIGNUP: "open" });
  const first = lastRun("cloudflared");
  expect(server.output()).toMatch(
    new RegExp(`https://run-${first.pid}\\.to-${server.port}\\.quick.*lasts only until.*SIGNUP is open`, "s"),
  );

  process.kill(first.pid);
  await expect.poll(server.output).toMatch(/address is down.*address is back.*address has changed/s);
  const moved = `https://run-${lastRun("cloudflared").pid}.to-${server.port}.quick.example`;
  expect(await (await fetch(`${server.url}/sign-in`)).text()).toContain(`data-public-url="${moved}"`);

  await server.stop("SIGKILL");
  await expect.poll(() => isRunning(lastRun("cloudflared").pid)).toBe(false);
});

test("a quick tunnel that reconnects keeps its address, and one that was dropped is replaced", async () => {
  const { PATH, lastRun } = installed({ cloudflared: standIns.cloudflared });
  vi.stubEnv("PATH", PATH);
  vi.spyOn(log, "error").mockImplementation(() => {});
  const tunnels = [await openTunnel("cloudflared", 3000)];
  onTestFinished(() => {
    // Nothing is to be watched or started again after this.
    for (const tunnel of tunnels) Object.assign(tunnel, { findFault: () => new Promise(() => {}) }).stop();
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });
  void keepOpen(tunnels[0], 3000, (moved) => tunnels.push(moved));
  const { pid } = lastRun("cloudflared");
  for (const down of [true, false, true]) {
    process.kill(pid, "SIGUSR2");
    await expect.poll(() => hasTrouble("tunnel")).toBe(down);
  }
  expect(lastRun("cloudflared").pid).toBe(pid);

  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + 60_000);
  await expect.poll(() => [tunnels.length, isRunning(pid), hasTrouble("tunnel")]).toEqual([2, false, false]);
  expect(tunnels[1].address).toContain(`run-${lastRun("cloudflared").pid}.`);
});

test.for([
  ["Logged out.", "tailscale up"],
  ["Tailscale is stopped.", "tailscale up"],
  ["sending serve config: Access denied: serve config denied", "tailscale set --operator=$USER"],
  ["failed to connect to local tailscaled; it doesn't appear to be running", "systemctl start tailscaled"],
])("when Tailscale says %j, the host is told what to type", async ([words, command]) => {
  vi.stubEnv("PATH", installed(refusing(words)).PATH);
  await expect(openTunnel("on", 3000).finally(vi.unstubAllEnvs)).rejects.toThrow(command);
});

test("a program that is missing, refuses, or waits for approval", async () => {
  const settings = await fresh();
  const share = (programs) => ({ ...settings, PATH: installed(programs).PATH });
  expect(await runCommand(["--share"], share({}))).toEqual({
    code: 1,
    output: expect.stringContaining("Sharing needs tailscale or cloudflared on the PATH"),
  });
  expect(await runCommand(["--share"], share(refusing("Something new.")))).toEqual({
    code: 1,
    output: expect.stringContaining("tailscale stopped: Something new."),
  });
  const waiting = launch(share({ tailscale: 'console.log("To enable, visit"); setInterval(() => {}, 1000);' }), {
    args: ["--share"],
  });
  await expect.poll(waiting.output).toContain("To enable, visit");
  waiting.child.kill();
  expect(await waiting.exited).toBe(0);
});
