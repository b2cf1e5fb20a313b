import { useOwnTable } from "@/components/classes/use-own-table";

/** Keeps a pupil's tablet on their table's latest game. */
export function FollowTable({ gameId }: { gameId: string }): null {
  useOwnTable(undefined, gameId);
  return null;
}
