import { Agent, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { gunzipSync } from "node:zlib";

// Node's plain client rather than fetch: the load shares its cores with what it measures.

export type Reply = { status: number; headers: IncomingHttpHeaders; text: string };

const agent = new Agent({ keepAlive: true });
const PATIENCE_MS = 30_000;

/** A GET, or with a body a POST. Like a browser, it accepts gzip. Any status from 400 up is an error. */
export function send(url: string, headers: Record<string, string> = {}, body?: string): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const options = {
      agent,
      timeout: PATIENCE_MS,
      method: body ? "POST" : "GET",
      headers: { "accept-encoding": "gzip", ...headers },
    };
    const outgoing = request(url, options, (response) => {
      const chunks: Buffer[] = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("end", () => {
        const bytes = Buffer.concat(chunks);
        const text = String(response.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes);
        const status = response.statusCode ?? 0;
        if (status < 400) resolve({ status, headers: response.headers, text });
        else reject(new Error(`${url}: ${status} ${text.slice(0, 200)}`));
      });
    });
    outgoing.on("timeout", () => outgoing.destroy(new Error(`${url}: no answer`)));
    outgoing.on("error", reject).end(body);
  });
}

export function openStream(origin: string, headers: Record<string, string>): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    request(`${origin}/api/v1/stream`, { agent: false, headers }, (response) => {
      if (response.statusCode === 200) resolve(response.setEncoding("utf8").on("error", () => {}));
      else reject(new Error(`The stream was refused with ${response.statusCode}`));
    })
      .on("error", reject)
      .end();
  });
}

/** Calls `take` with each event's name and data. */
export function onEvents(stream: IncomingMessage, take: (name: string, data: string) => unknown): void {
  let unfinished = "";
  stream.on("data", (text: string) => {
    const events = (unfinished + text).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const [head = "", data = ""] of events.map((event) => event.split("\ndata: ")))
      take(head.replace("event: ", ""), data);
  });
}
