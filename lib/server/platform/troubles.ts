import { log } from "./log";
import { shared } from "./shared";

/** What can stay wrong for a while. Each is logged when it starts and when it ends, however often it is met. */
const lines = {
  "database-away": { start: "The database is away", end: "The database is back" },
  "database-unwritable": { start: "The database can't save anything", end: "The database can save again" },
  backup: { start: "The daily backup failed, and will be tried again", end: "The daily backup works again" },
  mail: { start: "Mail is not getting through", end: "Mail gets through again" },
  tunnel: { start: "The public address is down, and will be tried again", end: "The public address is back" },
  "untrusted-proxy": {
    start:
      "A request came with forwarded headers, which are ignored. If a proxy stands in front, set TRUST_PROXY=1: " +
      "until then everyone shares its address, and one person's wrong passwords can lock the others out",
    end: "",
  },
} as const;

export type TroubleName = keyof typeof lines;
export type Trouble = { name: TroubleName; since: Date; cause: unknown };

const current = shared("troubles", () => new Map<TroubleName, Trouble>());

export function startTrouble(name: TroubleName, cause?: unknown): void {
  if (current.has(name)) return;
  current.set(name, { name, since: new Date(), cause });
  if (cause) log.error({ err: cause }, lines[name].start);
  else log.warn(lines[name].start);
}

export function endTrouble(name: Exclude<TroubleName, "untrusted-proxy">): void {
  const trouble = current.get(name);
  if (!trouble) return;
  current.delete(name);
  log.info({ seconds: Math.round((Date.now() - trouble.since.getTime()) / 1000) }, lines[name].end);
}

/** This server's own. */
export function listTroubles(): Trouble[] {
  return [...current.values()];
}

export function hasTrouble(name: TroubleName): boolean {
  return current.has(name);
}
