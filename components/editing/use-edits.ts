import { useCallback, useEffect, useReducer, useState } from "react";
import { readStored, writeStored } from "@/lib/client/stored";
import { applyStep, type History, type Step } from "./history";

export type Edits<Value> = History<Value> & {
  step: (step: Step<Value>) => void;
  edit: (change: (present: Value) => Value, typing?: string) => void;
  /** What became of unsaved work from earlier, while that is news. */
  earlier: "restored" | "offered" | null;
  /** Drops the kept copy, once it is saved. */
  forget: () => void;
};

/** `revision` is that of the save that the work began from. */
type Kept<Value> = { value: Value; revision: number | null };

function keyOf(name: string): string {
  return `edits:v1:${name}`;
}

/** Work that this tab holds for something that may no longer exist. */
export function keptEdits<Value>(name: string): Kept<Value> | null {
  // Only `useEdits` writes under these keys.
  return readStored("sessionStorage", keyOf(name)) as Kept<Value> | null;
}

/**
 * A board or a deck with undo. It outlives a reload or a stray link, for as long as the tab is open. Give the component
 * `revision` as its key, so that it starts again from a newer save.
 */
export function useEdits<Value>(name: string, saved: Value, revision: number | null): Edits<Value> {
  const [history, step] = useReducer(applyStep<Value>, { past: [], present: saved, future: [] });
  const [found, setFound] = useState<{ value: Value; isOlder: boolean } | null>(null);
  const { past, present, future } = history;

  // biome-ignore lint/correctness/useExhaustiveDependencies: each refresh brings a new `saved` of the same revision
  useEffect(() => {
    const kept = keptEdits<Value>(name);
    if (!kept || JSON.stringify(kept.value) === JSON.stringify(saved)) return;
    const { value } = kept;
    const isOlder = kept.revision !== revision;
    step(isOlder ? { type: "offer", value } : { type: "edit", change: () => value });
    setFound({ value, isOlder });
  }, [name, revision]);

  const isOffered = found?.isOlder === true && past.length === 0 && future[0] === found.value;
  const isUndone = past.length === 0 && future.length > 0 && !isOffered;
  useEffect(() => {
    if (past.length > 0) writeStored("sessionStorage", keyOf(name), { value: present, revision });
    else if (isUndone) writeStored("sessionStorage", keyOf(name), null);
  }, [name, revision, past, present, isUndone]);

  return {
    ...history,
    step,
    edit: useCallback((change, typing) => step({ type: "edit", change, typing }), []),
    earlier: isOffered ? "offered" : found?.value === present ? "restored" : null,
    forget: () => writeStored("sessionStorage", keyOf(name), null),
  };
}
