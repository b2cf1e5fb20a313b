let opened: string | undefined;

/** "Next game" is about to open it. */
export function noteQueued(gameId: string): void {
  opened = gameId;
}

export function cameFromQueue(gameId: string): boolean {
  return opened === gameId;
}
