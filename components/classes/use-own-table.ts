import { useRouter } from "next/navigation";
import { useEffect } from "react";
import type { Tablet } from "@/lib/contracts/classes";
import type { Result } from "@/lib/contracts/result";
import { useTablet } from "./queries";

/** This page has asked to be forgotten, and goes on by itself when it has the reply. */
let givingBack = false;

/** For "That's not me", which leads to the class's names and not to a blank code. */
export async function giveNamesBack(leave: () => Promise<Result>): Promise<Result> {
  givingBack = true;
  let left: Result | undefined;
  try {
    left = await leave();
    return left;
  } finally {
    givingBack = left?.ok ?? false;
  }
}

/**
 * Takes a pupil to their table's game whenever that isn't the one `shown`. Once the tablet has forgotten them it loads
 * the code's page afresh, which leaves nothing of theirs in memory.
 */
export function useOwnTable(rendered?: Tablet, shown?: string): Tablet | null | undefined {
  const router = useRouter();
  const tablet = useTablet(rendered);
  const isOwn = tablet?.tables.some(({ gameId }) => gameId === shown);
  const [forgotten, gameId] = [tablet === null, isOwn ? shown : tablet?.gameId];
  useEffect(() => {
    if (givingBack) return;
    if (forgotten) location.replace("/code");
    else if (gameId && gameId !== shown) router.replace(`/games/${gameId}`);
  }, [router, forgotten, gameId, shown]);
  return tablet;
}
