import { logEntries } from "@/components/board/words/log-line";
import type { Message, Move, Resignation } from "@/lib/contracts/game";

export type FeedEntry = Move | Resignation | Message;

/**
 * Moves, resignations and messages as they happened, the newest first. The moves keep their own order, whatever their
 * times say, and a message comes after every move that was made by its time.
 */
export function feedEntries(
  moves: readonly Move[],
  resignations: readonly Resignation[],
  messages: readonly Message[],
): FeedEntry[] {
  const unplaced = [...messages];
  const entries: FeedEntry[] = [];
  for (const entry of logEntries(moves, resignations).reverse()) {
    const since = unplaced.findLastIndex(({ at }) => at < entry.at) + 1;
    entries.push(...unplaced.splice(since).reverse(), entry);
  }
  return [...entries, ...unplaced.reverse()];
}
