import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { getURLFromRedirectError } from "next/dist/client/components/redirect";
import { isRedirectError } from "next/dist/client/components/redirect-error";
import type { Result } from "@/lib/contracts/result";
import { SESSION_COOKIE } from "@/lib/web/credentials";
import { serveStream } from "@/lib/web/stream";
import { browser } from "./browser";
import type { Attempt } from "./outcomes";
import type { Caller } from "./world";

/** Makes the attempt as the caller, and gives "ok" or the code of the refusal. */
export type Door = (caller: Caller, attempt: Attempt) => Promise<string>;

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

/** Next signals a redirect or a 404 by throwing. Only a redirect to sign in, or to the ways back in, is a refusal. */
async function inBrowser({ cookie }: Caller, work: () => Promise<string>) {
  browser.cookies = new Map(cookie ? [[SESSION_COOKIE, cookie]] : []);
  try {
    return await work();
  } catch (error) {
    if (isRedirectError(error)) return /^\/(sign-in|back)/.test(getURLFromRedirectError(error)) ? "unauthorized" : "ok";
    if (String((error as { digest?: string }).digest).endsWith(";404")) return "not_found";
    throw error;
  }
}

function actionDoor(action: (input: unknown) => Promise<Result<unknown>>): Door {
  return (caller, { game, input }) =>
    inBrowser(caller, async () => {
      const result = await action({ gameId: game?.gameId, ...(input as object) });
      return result.ok ? "ok" : result.error.code;
    });
}

const paramsOf = async ({ game, params }: Attempt) => ({ id: game?.gameId, ...params });

function pageDoor(page: (props: object) => unknown): Door {
  return (caller, attempt) =>
    inBrowser(caller, async () => {
      await page({ params: paramsOf(attempt), searchParams: Promise.resolve(attempt.params ?? {}) });
      return "ok";
    });
}

function routeDoor(method: string, handler: (request: Request, context: object) => Promise<Response>): Door {
  return async ({ role, token, cookie }, attempt) => {
    const { game, input = {} } = attempt;
    const request = new Request(`http://localhost/${role === "watcher" && game ? `?watch=${game.watch}` : ""}`, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : { cookie: cookie ? `${SESSION_COOKIE}=${cookie}` : "" },
      body: method === "GET" ? undefined : typeof input === "string" ? input : JSON.stringify(input),
    });
    const response = await handler(request, { params: paramsOf(attempt) });
    const text = await response.text();
    return response.status < 400 ? "ok" : JSON.parse(text).error.code;
  };
}

/** The server entry answers this one itself, on Node's own request and response. */
const streamDoor: Door = async ({ role, token }, { game }) => {
  const url = `/api/v1/stream${role === "watcher" ? `?watch=${game?.watch}` : ""}`;
  let [outcome, hangUp] = ["ok", () => {}];
  const response = {
    removeHeader: () => {},
    writeHead: () => response,
    write: () => {},
    on: (_event: string, listener: () => void) => (hangUp = listener),
    end: (body?: string) => (outcome = body ? JSON.parse(body).error.code : outcome),
  };
  const request = { url, headers: { authorization: token && `Bearer ${token}` }, socket: {} };
  await serveStream(request as never, response as never);
  hangUp();
  return outcome;
};

/** Every way in that the source has: "GET /path" for a route, "/path" for a page, and "/path name" for an action. */
export async function findDoors() {
  const doors = new Map<string, Door>([["GET /api/v1/stream", streamDoor]]);
  const files = ["app", "components", "lib"].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((file) => `${top}/${file}`),
  );
  for (const file of files.filter((name) => /(?<!\.test)\.tsx?$/.test(name))) {
    const path = file.replace(/^app|\/\([^)]+\)|\/[^/]+$/g, "") || "/";
    const source = readFileSync(file, "utf8");
    if (/^\s+["']use server["']/m.test(source.replace(/^\s*\n/gm, "")))
      throw new Error(`${file} has an inline action, which this test can't reach`);
    if (/^["']use server["']/m.test(source)) {
      for (const [name, action] of Object.entries(await import(resolve(file))))
        doors.set(`${path} ${name}`, actionDoor(action as never));
    } else if (/^app\/.*\/route\.tsx?$/.test(file)) {
      const handlers = await import(resolve(file));
      for (const method of METHODS)
        if (handlers[method]) doors.set(`${method} ${path}`, routeDoor(method, handlers[method]));
    } else if (/^app\/.*page\.tsx$/.test(file)) {
      doors.set(path, pageDoor((await import(resolve(file))).default));
    }
  }
  return doors;
}
