/** The `move` of an address. Anything unreadable is the start, and a number past the end is the end. */
export function parseMoveParam(param: string | string[] | undefined, last: number): number {
  return typeof param === "string" && /^\d+$/.test(param) ? Math.min(last, Number(param)) : 0;
}

export function pathToMove(path: string, seq: number): string {
  return seq > 0 ? `${path}?move=${seq}` : path;
}
