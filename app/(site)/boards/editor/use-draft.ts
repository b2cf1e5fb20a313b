import { useEffect, useReducer, useState } from "react";
import { applyChange, type Change, type History } from "@/lib/boards/draft";
import { readStored, writeStored } from "@/lib/client/stored";
import type { Board } from "@/lib/engine/board";

/** `restored` says that unsaved work from earlier was put back. `forget` drops it, once it is saved. */
export type Draft = History & { change: (change: Change) => void; restored: boolean; forget: () => void };

function isBoard(value: unknown): value is Board {
  const { size, jumps } = Object(value);
  return Number.isInteger(size) && Array.isArray(jumps);
}

/** A board with undo. It outlives a reload or a stray link, for as long as the tab is open. */
export function useDraft(saved: Board, draftKey: string): Draft {
  const [history, change] = useReducer(applyChange, { past: [], board: saved, future: [] });
  const [restored, setRestored] = useState<Board | null>(null);
  const key = `board-draft ${draftKey}`;
  const { board, past, future } = history;

  useEffect(() => {
    const stored = readStored("sessionStorage", key);
    if (!isBoard(stored)) return;
    change({ type: "edit", board: stored });
    setRestored(stored);
  }, [key]);

  useEffect(() => {
    if (past.length + future.length > 0) writeStored("sessionStorage", key, past.length > 0 ? board : null);
  }, [key, board, past, future]);

  return { ...history, change, restored: restored === board, forget: () => writeStored("sessionStorage", key, null) };
}
