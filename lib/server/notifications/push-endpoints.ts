/**
 * The server posts to whatever address a browser or a circle registers, so only HTTPS on a listed host will do.
 * `*.example.org` stands for its subdomains. A port other than 443 has to be listed with the host.
 */
export function isAllowedEndpoint(endpoint: string, allowedHosts: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, username, password } = new URL(endpoint);
  if (protocol !== "https:" || username || password) return false;
  // The text itself must start with that host, so that no other URL parser can read another out of it.
  if (!endpoint.startsWith(`https://${host}/`) || !/^[a-z0-9.-]+(:\d+)?$/.test(host)) return false;
  return allowedHosts.some((allowed) =>
    allowed.startsWith("*.") ? host.endsWith(allowed.slice(1)) : host === allowed,
  );
}
