/** What is stored, and what the API says, where a player has no name of their own. Readers get each in their language. */
export const standInNames = { deleted: "Deleted player", removed: "Removed player", guest: "Guest" } as const;

export type StandIn = keyof typeof standInNames;

export function standInFor(name: unknown): StandIn | undefined {
  return (Object.keys(standInNames) as StandIn[]).find((kind) => standInNames[kind] === name);
}
