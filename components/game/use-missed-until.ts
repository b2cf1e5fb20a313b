import { useState } from "react";
import { usePageVisible } from "@/components/board/motion/use-page-visible";

/** The seq of the last move that was made before the page opened, or while its tab was hidden. */
export function useMissedUntil(seqAtOpening: number, lastSeq: number): number {
  const [missedUntil, setMissedUntil] = useState(seqAtOpening);
  if (!usePageVisible() && missedUntil < lastSeq) setMissedUntil(lastSeq);
  return missedUntil;
}
