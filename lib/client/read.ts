import { reportTrouble } from "./connection";
import { noteServerDate } from "./server-clock";

const TIMEOUT_MS = 10_000;

/** The server answered, and the answer was no. */
export class RefusedRead extends Error {
  constructor(readonly status: number) {
    super(`The server answered ${status}`);
  }
}

type ReadOptions = { query?: Record<string, string | number | null | undefined>; etag?: string };

export function apiUrl(path: string, query: ReadOptions["query"] = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  return `/api/v1${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

/** A GET of the API that keeps the connection's status up to date. Gives a 2xx or 304 reply, or throws. */
export async function read(path: string, { query, etag }: ReadOptions = {}): Promise<Response> {
  const response = await fetch(apiUrl(path, query), {
    cache: "no-store",
    headers: etag ? { "if-none-match": etag } : {},
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: unknown) => {
    reportTrouble(navigator.onLine ? "unreachable" : "offline");
    throw error;
  });
  const { status, headers } = response;
  noteServerDate(headers.get("date"));
  // A proxy with nothing behind it may answer 503 too, but not in JSON.
  if (status === 503 && headers.get("content-type")?.includes("json")) reportTrouble("database");
  else reportTrouble(status >= 500 ? "unreachable" : null);
  if (!response.ok && status !== 304) throw new RefusedRead(status);
  return response;
}

export async function readJson<Reply>(path: string, query?: ReadOptions["query"]): Promise<Reply> {
  return (await read(path, { query })).json();
}
