import { seededRandom, shuffled } from "@/lib/odds/random";

// Which card a player is asked next. Each goes through the deck in an order of their own, and meets missed cards again.

/** One player's way through a deck. Cards are known by their index. */
export type Progress = {
  /** Shuffles the deck for this player. */
  seed: number;
  /** Cards that come before all others on the first way through the deck, such as an earlier lesson's misses. */
  first?: number[];
  /** How many cards have been taken from the deck, which is shuffled again each time it runs out. */
  drawn: number;
  asked: number;
  last: number | null;
  /** Whether the last card was to be asked from its other side, in a game that asks both ways. */
  turned?: boolean;
  /** Missed cards, oldest first, and after how many questions in all each comes back. */
  missed: { card: number; after: number; turned?: boolean }[];
};

const QUESTIONS_BETWEEN = 2;
const MOST_MISSED = 20;

export function makeProgress(seed: number, first: number[] = []): Progress {
  return {
    seed,
    ...(first.length > 0 && { first: first.slice(0, MOST_MISSED) }),
    drawn: 0,
    asked: 0,
    last: null,
    missed: [],
  };
}

function cardAt({ seed, first }: Progress, drawn: number, count: number): number {
  const order = shuffled([...Array(count).keys()], seededRandom(seed + Math.floor(drawn / count)));
  if (first && drawn < count) return [...new Set([...first, ...order])][drawn] ?? 0;
  return order[drawn % count] ?? 0;
}

/** Never the same card twice running, unless it is the only one. Whoever misses everything still meets new cards. */
export function deal(progress: Progress, count: number): { progress: Progress; card: number } {
  const again = progress.missed.find(({ card, after }) => after <= progress.asked && card !== progress.last);
  // Those that wait are put off by one, so that a new card comes between two old ones.
  const putOff = (after: number): number => (again ? Math.max(after, progress.asked + 2) : after);
  let { drawn } = progress;
  let card = again?.card ?? cardAt(progress, drawn++, count);
  while (card === progress.last && count > 1) card = cardAt(progress, drawn++, count);
  const missed = progress.missed.flatMap((miss) =>
    miss.card === card ? [] : [{ ...miss, after: putOff(miss.after) }],
  );
  // A missed card comes back as it was asked. Any other changes sides each time through the deck.
  const turned = again ? again.turned : (progress.seed + card + Math.floor((drawn - 1) / count)) % 2 === 1;
  return { card, progress: { ...progress, turned, drawn, asked: progress.asked + 1, last: card, missed } };
}

/** The last card was answered wrongly, or not at all. */
export function afterMiss(progress: Progress): Progress {
  if (progress.last === null) return progress;
  const missed = [
    ...progress.missed,
    { card: progress.last, after: progress.asked + QUESTIONS_BETWEEN, turned: progress.turned },
  ];
  return { ...progress, missed: missed.slice(-MOST_MISSED) };
}
