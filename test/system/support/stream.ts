import { once } from "node:events";
import { get } from "node:http";
import { onTestFinished } from "vitest";
import type { Hint } from "@/lib/contracts/game";
import type { User } from "@/test/api";

/** An open event stream, with the events that it has brought so far. */
export async function openStream(origin: string, { token }: Partial<User>, query = "") {
  const request = get(`${origin}/api/v1/stream${query}`, {
    agent: false,
    headers: { authorization: `Bearer ${token}` },
  });
  onTestFinished(() => void request.destroy());
  const [response] = await once(request, "response");
  let text = "";
  let open = true;
  response.setEncoding("utf8");
  response.on("data", (chunk: string) => (text += chunk)).on("close", () => (open = false));
  // A stream that is cut off is simply closed.
  response.on("error", () => {});
  const events = (name: string) =>
    [...text.matchAll(new RegExp(`^event: ${name}\\ndata: (.*)\\n`, "gm"))].map(([, json]) => JSON.parse(json));
  return {
    status: response.statusCode,
    response,
    isOpen: () => open,
    events,
    /** The versions that it has told of, whether by a hint or a patch. */
    versions: (): Hint[] => [
      ...events("hint"),
      ...events("patch").map(({ gameId, changes }) => ({ gameId, version: changes.version })),
    ],
  };
}
