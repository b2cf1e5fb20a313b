/** What sign-up, sign-in and invitations compare. Going through upper case also folds ß and the final sigma. */
export function usernameKey(typed: string): string {
  return typed.trim().normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** Names as people type them: "@ada, Ben; cy dee". Each is given once, without its @. */
export function splitUsernames(typed: string): string[] {
  const names = typed.split(/[\s\p{Cc}\p{Cs},;@&+/|，、；＠،؛]+/u).filter((name) => name !== "");
  return [...new Map(names.map((name) => [usernameKey(name), name])).values()];
}
