/** What sign-up, sign-in and invitations compare. Going through upper case also folds ß and the final sigma. */
export function usernameKey(typed: string): string {
  return typed.trim().normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** "And" in each language, where it stands between two names. Beside an @ or before a comma, it is a name itself. */
const JOINING_WORD = /(?<=[^\s@]\s{1,9})(?:and|y|e|et|und|और|و|和)(?=\s+[^\s,;])/giu;

/** Names as people type them: "@ada, Ben; cy and dee". Each is given once, without its @. */
export function splitUsernames(...typed: string[]): string[] {
  const names = typed
    .flatMap((text) => text.replace(JOINING_WORD, "").split(/[\s\p{Cc}\p{Cs},;@&+/|，、；＠،؛]+/u))
    .filter((name) => name !== "");
  return [...new Map(names.map((name) => [usernameKey(name), name])).values()];
}
