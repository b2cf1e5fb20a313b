import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { packageRoot } from "../package-files";

// Next's router spends about a third of a roll's time on finding its page. A roll always goes to the same one, so
// it is handed straight to that page's built handler, the entry point that Next documents for hosting platforms.
// It is still the same server action, with Next's own checks of origin and size.

type PageHandler = (request: IncomingMessage, response: ServerResponse, context: object) => Promise<void>;
type ActionManifest = { node: Record<string, { exportedName: string; workers: Record<string, unknown> }> };

const GAME_PAGE = "app/(board)/games/[id]/page";
const GAME_PATH = /^\/games\/([0-9a-f-]{36})$/;

/** The router would drop the headers that only Next itself may set. Here, all go but those that a roll needs. */
const NEEDED_HEADERS =
  /^(host|origin|cookie|accept(-language)?|content-(type|length)|transfer-encoding|next-action|next-router-state-tree|x-forwarded-(host|proto))$/;

/** Gives a function that answers a request if it is a roll, and otherwise returns null. Needs a production build. */
export async function loadRollShortcut(): Promise<
  (request: IncomingMessage, response: ServerResponse) => Promise<void> | null
> {
  const built = createRequire(join(packageRoot, ".next/server/"));
  const { node: actions }: ActionManifest = built("./server-reference-manifest.json");
  const rollId = Object.keys(actions).find(
    (id) => actions[id]?.exportedName === "roll" && GAME_PAGE in actions[id].workers,
  );
  if (!rollId) throw new Error(`The build has no action called roll on ${GAME_PAGE}`);
  const { handler }: { handler: PageHandler } = await built(`./${GAME_PAGE}.js`);

  return (request, response) => {
    const { method, url = "", headers } = request;
    const id = method === "POST" && headers["next-action"] === rollId && url.match(GAME_PATH)?.[1];
    if (!id) return null;
    request.headers = Object.fromEntries(Object.entries(headers).filter(([name]) => NEEDED_HEADERS.test(name)));
    // For the test that fails if an upgrade of Next sends rolls the long way round.
    response.setHeader("server-timing", "shortcut");
    writeAtOnce(response);
    return handler(request, response, { requestMeta: { relativeProjectDir: "", params: { id } } });
  };
}

/** Next sends the head and each piece of a reply by themselves. A roll's is small, and goes in one write. */
function writeAtOnce(response: ServerResponse): void {
  response.flushHeaders = (): void => {
    response.cork();
    // Ending the reply uncorks it too. This is for one too large for the socket's buffer, which waits for a drain.
    setImmediate(() => response.writableEnded || response.uncork());
  };
}
