// The programs that can give this computer a public address, and how each says what it is.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** `findAddress` is asked again and again, with all that has been printed, until it has an answer. */
export type Launch = { args: string[]; findAddress: (printed: string) => Promise<string | undefined> };

export type Program = {
  name: "tailscale" | "cloudflared";
  /** What the host should know about its address. */
  caveat: string;
  /** It may wait for the host to do what it prints, so that is shown, and it has all the time it needs. */
  asksTheHost: boolean;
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
async function askCloudflared(metrics: string): Promise<string | undefined> {
  const get = (path: string): Promise<Response> =>
    fetch(`http://${metrics}${path}`, { signal: AbortSignal.timeout(2000) });
  if (!(await get("/ready")).ok) return undefined;
  const { hostname }: { hostname?: string } = await (await get("/quicktunnel")).json();
  return hostname ? `https://${hostname}` : undefined;
}

/** The one whose address lasts comes first. */
export const programs: Program[] = [
  {
    name: "tailscale",
    caveat: "Tailscale Funnel keeps this address for you. The first time, it can take ten minutes to be found.",
    asksTheHost: true,
    plan: async (port) => ({
      args: ["funnel", String(port)],
      findAddress: async (printed) => printed.match(/Available on the internet:\s+(https:\/\/\S+)\s/)?.[1],
    }),
  },
  {
    name: "cloudflared",
    caveat:
      "This address lasts only until you stop the server. Links and guests' seats are lost with it, so use it for one\n" +
      "sitting. Games played over days need an address that lasts: install Tailscale, and --share will use it.",
    asksTheHost: false,
    plan: async (port) => {
      const metrics = `127.0.0.1:${await freePort()}`;
      return {
        args: ["tunnel", "--no-autoupdate", "--metrics", metrics, "--url", `http://127.0.0.1:${port}`],
        findAddress: () => askCloudflared(metrics).catch(() => undefined),
      };
    },
  },
];
