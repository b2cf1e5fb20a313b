/** Shown to both the asker and the host, who can then tell two people who ask for one seat apart. */
export function claimNumber(userId: string): number {
  return 100 + (Number.parseInt(userId.slice(-8), 16) % 900);
}
