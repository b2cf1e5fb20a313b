import { isIPv6 } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

export type Addresses = {
  /** What a person on this computer opens. */
  local: string;
  /** What other devices open, when the server is open to them. */
  network?: string;
  /** What the server uses to call itself. */
  own: string;
};

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[]>;

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale)/i;
/** From the likeliest to be a home network to the least. */
const RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/];

function homeAddress(interfaces: Interfaces): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => ({ address, virtual: VIRTUAL.test(name), rank: RANGES.findIndex((r) => r.test(address)) })),
  );
  return candidates
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => Number(a.virtual) - Number(b.virtual) || a.rank - b.rank)[0]?.address;
}

/** `bound` is the address that the socket reports, never a name. */
export function addressesOf(bound: string, port: number, interfaces: Interfaces): Addresses {
  const origin = (host: string): string => new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`).origin;
  if (bound === "0.0.0.0" || bound === "::") {
    const home = homeAddress(interfaces);
    return { local: origin("localhost"), network: home && origin(home), own: origin("127.0.0.1") };
  }
  const own = origin(bound);
  if (bound === "127.0.0.1" || bound === "::1") return { local: origin("localhost"), own };
  return bound.startsWith("127.") ? { local: own, own } : { local: own, network: own, own };
}
