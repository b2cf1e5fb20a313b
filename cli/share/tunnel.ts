import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "@/lib/server/platform/settings";
import { endTrouble, startTrouble } from "@/lib/server/platform/troubles";
import { type Program, programs } from "./programs";

/** `ended` gives the reason, once the program has gone. */
export type Tunnel = { program: Program; address: string; ended: Promise<Error> };

const PATIENCE_MS = 60_000;
const REMEMBERED_CHARACTERS = 4000;

/** Null if the program isn't installed. It ends with this process. */
async function runProgram(program: Program, port: number): Promise<Tunnel | null> {
  const { args, findAddress } = await program.plan(port);
  const child = spawn(program.name, args, { stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
  const missing = await once(child, "spawn").then(
    () => false,
    (error: NodeJS.ErrnoException) => error.code === "ENOENT" || Promise.reject(error),
  );
  if (missing) return null;

  let printed = "";
  let address: string | undefined;
  for (const output of [child.stdout, child.stderr]) {
    output.setEncoding("utf8").on("data", (text: string) => {
      printed = (printed + text).slice(-REMEMBERED_CHARACTERS);
      if (program.asksTheHost && !address) process.stderr.write(text);
    });
  }
  const lastWords = (): string => printed.trim().split("\n").slice(-3).join("\n") || "It printed nothing.";
  const stop = (): void => void child.kill();
  process.once("exit", stop);
  const ended = once(child, "close").then(() => {
    process.off("exit", stop);
    return new Error(`${program.name} stopped: ${lastWords()}`);
  });

  const giveUpAt = program.asksTheHost ? Number.POSITIVE_INFINITY : Date.now() + PATIENCE_MS;
  while (Date.now() < giveUpAt) {
    const failure = await Promise.race([ended, sleep(100, null)]);
    if (failure) throw failure;
    address = await findAddress(printed);
    if (address) return { program, address: new URL(address).origin, ended };
  }
  stop();
  throw new Error(`${program.name} gave no address in a minute: ${lastWords()}`);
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

/** Starts the program again whenever it stops, since games at home go on meanwhile. The address may then be new. */
export async function keepOpen(first: Tunnel, port: number, onMoved: (tunnel: Tunnel) => void): Promise<never> {
  for (let tunnel = first, failures = 0; ; ) {
    const reason = await tunnel.ended;
    // Ctrl+C reaches the program too, and then this process has ended before the wait has.
    await sleep(Math.min(1000 * 2 ** failures, PATIENCE_MS), null, { ref: false });
    startTrouble("tunnel", reason);
    const next = await runProgram(tunnel.program, port).catch(() => null);
    failures = next ? 0 : failures + 1;
    if (!next) continue;
    endTrouble("tunnel");
    if (next.address !== tunnel.address) onMoved(next);
    tunnel = next;
  }
}
