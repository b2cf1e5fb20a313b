import { encode } from "next-auth/jwt";
import { runtime } from "@/lib/server/platform/runtime";
import { SESSION_COOKIE } from "@/lib/web/credentials";
import type { SiteOptions } from "../server/site";
import type { Demo } from "./seed";

export function entrancePath(name: string): string {
  return `/demo/${name.toLowerCase()}`;
}

/** Links that sign a browser in as one of the demo's people. They are no routes of the site: only the demo has them. */
export async function demoEntrances({ people, gameId }: Demo): Promise<NonNullable<SiteOptions["intercept"]>> {
  const cookies = new Map<string | undefined, string>();
  for (const { viewer, secret: sid } of people) {
    const token = await encode({ token: { sid }, secret: runtime().secret, salt: SESSION_COOKIE });
    cookies.set(entrancePath(viewer.name), `${SESSION_COOKIE}=${token}; Path=/; HttpOnly; SameSite=Lax`);
  }
  return (request, response) => {
    const cookie = cookies.get(request.url);
    if (cookie) response.writeHead(303, { "set-cookie": cookie, location: `/games/${gameId}` }).end();
    return cookie !== undefined;
  };
}
