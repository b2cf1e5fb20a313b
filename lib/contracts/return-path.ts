const ANY_SITE = "http://site.invalid";

/** Where to go after signing in: `next` if it is a page on this site, otherwise home. */
export function returnPath(next: unknown): string {
  if (typeof next !== "string" || !next.startsWith("/") || !URL.canParse(next, ANY_SITE)) return "/";
  // Read as a browser would read it: "/\host", "/<tab>/host" and "/.//host" all lead elsewhere.
  const { origin, pathname, search, hash } = new URL(next, ANY_SITE);
  return origin === ANY_SITE && !/^\/(\/|api\/)/.test(pathname) ? pathname + search + hash : "/";
}

export function withReturnPath(page: string, next: string): string {
  return next === "/" ? page : `${page}?next=${encodeURIComponent(next)}`;
}

/** Someone on their way to an invite link, or to the owner's link, holds its token. */
export function inviteIn(next: string): string | undefined {
  return next.match(/^\/(?:join|circles\/join|become-owner)\/([\w-]+)/)?.[1];
}
