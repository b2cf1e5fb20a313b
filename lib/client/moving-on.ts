const listeners = new Set<() => void>();

/** Something else is being done, or the page is read afresh: what it says about earlier actions may stop being true. */
export function moveOn(): void {
  for (const listener of listeners) listener();
}

export function onMovingOn(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
