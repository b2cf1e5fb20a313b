import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { packageRoot } from "../package-files";

/** Gives a function that answers a request if it is for the service worker, and returns whether it did. */
export function loadServiceWorker(dev: boolean): (request: IncomingMessage, response: ServerResponse) => boolean {
  const read = (path: string): string => readFileSync(join(packageRoot, path), "utf8");
  const script = `const RELEASE = ${dev ? null : read(".next/offline.json")};\n${read("dist/sw.js")}`;
  const zipped = gzipSync(script);
  const headers = {
    "content-type": "text/javascript; charset=utf-8",
    "cache-control": "no-cache",
    vary: "accept-encoding",
  };
  return (request, response) => {
    if (request.url !== "/sw.js") return false;
    if (request.headers["accept-encoding"]?.includes("gzip"))
      response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(zipped);
    else response.writeHead(200, headers).end(script);
    return true;
  };
}
