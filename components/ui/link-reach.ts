const thisComputer = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const privateIpv4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const privateIpv6 = /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/;
const localName = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/;

/** The full address of a path: the host's chosen one, else the one in use, unless only this computer could open that. */
export function shareUrl(path: string): string {
  const { publicUrl, networkUrl } = document.documentElement.dataset;
  const inUse = (thisComputer.test(location.hostname) && networkUrl) || location.origin;
  return new URL(path, publicUrl ?? inUse).href;
}

/** Warns of a link that can't be opened from everywhere. */
export function reachNote(url: string): string | null {
  const { hostname } = new URL(url);
  if (thisComputer.test(hostname)) {
    return "This link only opens on this computer. For other devices, start the game's server with --host 0.0.0.0.";
  }
  if ([privateIpv4, privateIpv6, localName].some((pattern) => pattern.test(hostname))) {
    return "This link only opens on this network, so friends need to be on the same Wi-Fi.";
  }
  return null;
}
