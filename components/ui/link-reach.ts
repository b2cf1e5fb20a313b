const thisComputer = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const privateIpv4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const privateIpv6 = /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/;
const localName = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/;

type Origins = { inUse: string; publicUrl?: string; networkUrl?: string };

/** The host's chosen address; else the one in use, unless only this computer can open it and there is a better one. */
export function originForLinks({ inUse, publicUrl, networkUrl = inUse }: Origins): string {
  const candidates = [inUse, networkUrl];
  return publicUrl ?? candidates.find((origin) => !thisComputer.test(new URL(origin).hostname)) ?? inUse;
}

export function shareUrl(path: string): string {
  return new URL(path, originForLinks({ ...document.documentElement.dataset, inUse: location.origin })).href;
}

/** How far a link reaches, if it can't be opened from everywhere. */
export function reachOf(url: string): "computer" | "network" | null {
  const { hostname } = new URL(url);
  if (thisComputer.test(hostname)) return "computer";
  return [privateIpv4, privateIpv6, localName].some((pattern) => pattern.test(hostname)) ? "network" : null;
}
