import { useSyncExternalStore } from "react";
import { readStored, writeStored } from "./stored";

const listeners = new Set<() => void>();
/** Also here, so that a switch works where storage is refused. */
const chosen = new Map<string, unknown>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function readSwitch(key: string, byDefault = false): boolean {
  if (!chosen.has(key)) chosen.set(key, readStored("localStorage", key));
  return Boolean(chosen.get(key) ?? byDefault);
}

export function setSwitch(key: string, on: boolean): void {
  chosen.set(key, on);
  writeStored("localStorage", key, on);
  for (const listener of listeners) listener();
}

/** A preference that belongs to this device rather than to an account. Off on the server. */
export function useSwitch(key: string, byDefault = false): boolean {
  return useSyncExternalStore(
    subscribe,
    () => readSwitch(key, byDefault),
    () => false,
  );
}
