import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip, gzipSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import Negotiator from "negotiator";
import { DAY } from "@/lib/contracts/limits";
import { packageRoot } from "../package-files";

// The scripts and styles that every browser fetches, compressed once. Next would do that anew for each visitor.

const CHUNKS = { address: "/_next/static/chunks/", folder: join(packageRoot, ".next/static/chunks") };
const JAVASCRIPT = "text/javascript; charset=utf-8";
const ZIPPED = { "content-encoding": "gzip", vary: "accept-encoding" };

function takesGzip(request: IncomingMessage): boolean {
  return new Negotiator(request).encoding(["gzip"]) === "gzip";
}

/** Gives a function that answers a request if it is for the service worker, and returns whether it did. */
export function loadServiceWorker(dev: boolean): (request: IncomingMessage, response: ServerResponse) => boolean {
  const read = (path: string): string => readFileSync(join(packageRoot, path), "utf8");
  const script = `const RELEASE = ${dev ? null : read(".next/offline.json")};\n${read("dist/sw.js")}`;
  const zipped = gzipSync(script);
  const headers = { "content-type": JAVASCRIPT, "cache-control": "no-cache", vary: ZIPPED.vary };
  return (request, response) => {
    if (request.url !== "/sw.js") return false;
    if (takesGzip(request)) response.writeHead(200, { ...headers, ...ZIPPED }).end(zipped);
    else response.writeHead(200, headers).end(script);
    return true;
  };
}

/** Gives a function that answers a browser's request for a built script or style, and otherwise returns null. */
export function loadChunks(): (request: IncomingMessage, response: ServerResponse) => Promise<void> | null {
  const names = readdirSync(CHUNKS.folder).filter((name) => /\.(js|css)$/.test(name));
  const byAddress = new Map(names.map((name) => [CHUNKS.address + name, name]));
  const zipped = new LRUCache<string, Buffer>({
    max: names.length,
    fetchMethod: async (name) => promisify(gzip)(await readFile(join(CHUNKS.folder, name))),
  });

  async function send(name: string, response: ServerResponse): Promise<void> {
    const body = await zipped.forceFetch(name);
    const headers = {
      "content-type": name.endsWith(".css") ? "text/css; charset=utf-8" : JAVASCRIPT,
      "content-length": body.length,
      // A file's name changes with its contents.
      "cache-control": `public, max-age=${365 * DAY}, immutable`,
    };
    response.writeHead(200, { ...headers, ...ZIPPED }).end(body);
  }

  return (request, response) => {
    const name = request.method === "GET" && byAddress.get(request.url ?? "");
    return name && takesGzip(request) ? send(name, response) : null;
  };
}
