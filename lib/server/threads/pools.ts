import { Piscina } from "piscina";
import { threads } from "./on-thread";

/** A thread starts when there is work, and ends when there has been none for a while. */
function makePool(entry: URL, niceIncrement: number): Piscina {
  return new Piscina({
    filename: entry.href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 30_000,
    resourceLimits: { maxOldGenerationSizeMb: 256 },
    niceIncrement,
  });
}

/** The server entry says where the bundled work is. What visitors ask for gives way to rolls on a busy computer. */
export function enableThreads(entry: URL): void {
  threads.pools = {
    game: makePool(entry, 0),
    request: makePool(entry, 5),
    picture: makePool(new URL("picture-thread.js", entry), 10),
  };
}
