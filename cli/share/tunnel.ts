import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "@/lib/server/platform/settings";
import { endTrouble, startTrouble } from "@/lib/server/platform/troubles";
import { type Program, programs } from "./programs";

/** A program that has lost its connection is still running, and may yet get the same address back. */
type Fault = { reason: Error; running: boolean };

export type Tunnel = { program: Program; address: string; findFault: () => Promise<Fault | null>; stop: () => void };

const PATIENCE_MS = 60_000;
const CHECK_EVERY_MS = 1000;
const REMEMBERED_CHARACTERS = 4000;

/**
 * A tunnel left behind by a killed server would publish whatever next takes the port. So a second process holds a pipe
 * from this one, which closes however this one ends, and then ends the program.
 */
function endWithThisProcess(child: ChildProcess): void {
  const script = `process.stdin.on("close", () => process.kill(${child.pid})).resume()`;
  const guard = spawn(process.execPath, ["-e", script], { stdio: ["pipe", "ignore", "ignore"], windowsHide: true });
  const stop = (): void => void child.kill();
  guard.once("error", stop);
  process.once("exit", stop);
  child.once("exit", () => {
    process.off("exit", stop);
    guard.kill();
  });
}

/** Null if the program isn't installed. */
async function runProgram(program: Program, port: number): Promise<Tunnel | null> {
  const { args, env, findAddress, isConnected } = await program.plan(port);
  const child = spawn(program.name, args, { env, stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
  const missing = await once(child, "spawn").then(
    () => false,
    (error: NodeJS.ErrnoException) => error.code === "ENOENT" || Promise.reject(error),
  );
  if (missing) return null;
  endWithThisProcess(child);

  let printed = "";
  let address: string | undefined;
  let running = true;
  for (const output of [child.stdout, child.stderr]) {
    output.setEncoding("utf8").on("data", (text: string) => {
      printed = (printed + text).slice(-REMEMBERED_CHARACTERS);
      if (program.asksTheHost && !address) process.stderr.write(text);
    });
  }
  child.once("close", () => {
    running = false;
  });
  const failure = (what: string): Error => {
    const lastWords = printed.trim().split("\n").slice(-3).join("\n") || "It printed nothing.";
    const remedy = program.remedies.find(({ sign }) => sign.test(printed));
    return new Error(`${program.name} ${what}: ${remedy?.advice ?? lastWords}`);
  };
  const findFault = async (): Promise<Fault | null> => {
    if (running && (await isConnected())) return null;
    return { reason: failure(running ? "has lost its connection" : "stopped"), running };
  };
  const stop = (): void => void child.kill();

  const giveUpAt = program.asksTheHost ? Number.POSITIVE_INFINITY : performance.now() + PATIENCE_MS;
  while (performance.now() < giveUpAt) {
    await sleep(100);
    if (!running) throw failure("stopped");
    address = await findAddress(printed);
    if (address) return { program, address: new URL(address).origin, findFault, stop };
  }
  stop();
  throw failure("gave no address in a minute");
}

/** Opens a public address to a port on loopback, through the chosen program or else the first that is installed. */
export async function openTunnel(choice: Settings["SHARE"], port: number): Promise<Tunnel> {
  const candidates = programs.filter(({ name }) => choice === "on" || choice === name);
  for (const program of candidates) {
    const tunnel = await runProgram(program, port);
    if (tunnel) return tunnel;
  }
  throw new Error(
    `Sharing needs ${candidates.map(({ name }) => name).join(" or ")} on the PATH. Tailscale (tailscale.com/download) ` +
      "gives an address that lasts. cloudflared needs no account, but its address is new each time.",
  );
}

function pause(ms: number): Promise<void> {
  return sleep(ms, undefined, { ref: false });
}

/**
 * The tunnel that works once a fault is over. A new address loses every link, so a program that is still running gets
 * time to reconnect, and is given up only when another connects and it still can't: the network is then not to blame.
 */
async function recover(tunnel: Tunnel, port: number): Promise<Tunnel> {
  const patientUntil = performance.now() + PATIENCE_MS;
  for (let failures = 0; ; ) {
    // Ctrl+C reaches the program too, and then this process has ended before the wait has.
    await pause(Math.min(CHECK_EVERY_MS * 2 ** failures, PATIENCE_MS));
    const fault = await tunnel.findFault();
    if (!fault) return tunnel;
    startTrouble("tunnel", fault.reason);
    if (fault.running && performance.now() < patientUntil) continue;
    const next = await runProgram(tunnel.program, port).catch(() => null);
    if (next) {
      const [kept, spare] = (await tunnel.findFault()) ? [next, tunnel] : [tunnel, next];
      spare.stop();
      return kept;
    }
    failures++;
  }
}

/** Mends the tunnel whenever it fails, since games at home go on meanwhile. The address may then be new. */
export async function keepOpen(first: Tunnel, port: number, onMoved: (tunnel: Tunnel) => void): Promise<never> {
  for (let tunnel = first; ; ) {
    await pause(CHECK_EVERY_MS);
    if (!(await tunnel.findFault())) continue;
    const next = await recover(tunnel, port);
    endTrouble("tunnel");
    if (next.address !== tunnel.address) onMoved(next);
    tunnel = next;
  }
}
