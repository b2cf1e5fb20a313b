/** The `move` of an address. A replay opens on its result, so that is where anything unreadable leads. */
export function parseMoveParam(param: string | string[] | null | undefined, last: number): number {
  return typeof param === "string" && /^\d+$/.test(param) ? Math.min(last, Number(param)) : last;
}

export function pathToMove(path: string, seq: number, last: number): string {
  return seq < last ? `${path}?move=${seq}` : path;
}
