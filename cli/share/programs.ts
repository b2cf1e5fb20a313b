// The programs that can give this computer a public address, and how each says what it is.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { devNull } from "node:os";

export type Launch = {
  args: string[];
  env?: NodeJS.ProcessEnv;
  /** Asked again and again, with all that has been printed, until it has an answer. */
  findAddress: (printed: string) => Promise<string | undefined>;
  /** Whether visitors still get through, as far as the running program knows. */
  isConnected: () => Promise<boolean>;
};

export type Program = {
  name: "tailscale" | "cloudflared";
  /** What the host should know about its address. */
  caveat: string;
  /** It may wait for the host to do what it prints, so that is shown, and it has all the time it needs. */
  asksTheHost: boolean;
  /** What to tell the host when it fails, by what it printed. */
  remedies: { sign: RegExp; advice: string }[];
  plan: (port: number) => Promise<Launch>;
};

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Its log names the address before it works, and names other addresses too. Its metrics server is steadier. */
async function planCloudflared(port: number): Promise<Launch> {
  const metrics = `127.0.0.1:${await freePort()}`;
  const ask = (path: string): Promise<{ readyConnections?: number; hostname?: string }> =>
    fetch(`http://${metrics}${path}`, { signal: AbortSignal.timeout(2000) })
      .then((reply) => reply.json())
      .catch(() => ({}));
  const isConnected = async (): Promise<boolean> => Boolean((await ask("/ready")).readyConnections);
  // What the host has set up for other tunnels, in a file or in variables, would send visitors there.
  const env = { ...process.env };
  for (const name of Object.keys(env)) if (name.startsWith("TUNNEL_")) delete env[name];
  return {
    args: [
      ...["tunnel", "--no-autoupdate", "--config", devNull],
      // Its own choice needs UDP, which many schools and offices block.
      ...["--protocol", "http2"],
      ...["--metrics", metrics, "--url", `http://127.0.0.1:${port}`],
    ],
    env,
    isConnected,
    findAddress: async () => {
      const hostname = (await isConnected()) && (await ask("/quicktunnel")).hostname;
      return hostname ? `https://${hostname}` : undefined;
    },
  };
}

function tailscaleAdvice(problem: string, command: string): string {
  const sudo = process.platform === "linux" ? "sudo " : "";
  return `${problem}. Run this, and then try again:\n\n  ${sudo}${command}\n`;
}

/** The one whose address lasts comes first. */
export const programs: Program[] = [
  {
    name: "tailscale",
    caveat: "Tailscale Funnel keeps this address for you. The first time, it can take ten minutes to be found.",
    asksTheHost: true,
    remedies: [
      {
        sign: /Access denied/,
        advice: tailscaleAdvice("This user may not publish with it yet", "tailscale set --operator=$USER"),
      },
      {
        sign: /Logged out|NeedsLogin|Tailscale is stopped/,
        advice: tailscaleAdvice("It is logged out or switched off", "tailscale up"),
      },
      {
        sign: /failed to connect to local tailscale/i,
        advice: "Its service is not running. Open the Tailscale app, or on Linux run: sudo systemctl start tailscaled",
      },
    ],
    plan: async (port) => ({
      args: ["funnel", String(port)],
      findAddress: async (printed) => printed.match(/Available on the internet:\s+(https:\/\/\S+)\s/)?.[1],
      // Its service reconnects by itself, at the same address.
      isConnected: async () => true,
    }),
  },
  {
    name: "cloudflared",
    caveat:
      "This address lasts only until you stop the server. Links and guests' seats are lost with it, so use it for one\n" +
      "sitting. Games played over days need an address that lasts: install Tailscale, and --share will use it.",
    asksTheHost: false,
    remedies: [],
    plan: planCloudflared,
  },
];
