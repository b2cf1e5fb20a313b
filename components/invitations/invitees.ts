import { splitUsernames, usernameKey } from "@/lib/contracts/usernames";

export type Invitee = { id: string; username: string; name: string };

const MOST_SUGGESTIONS = 8;

/** The word that is still being typed, unless it already names someone known. */
function unfinishedWord(typed: string, known: readonly Invitee[]): string {
  const word = /[\p{L}\p{M}\p{N}_.-]*$/u.exec(typed)?.[0] ?? "";
  return known.some(({ username }) => usernameKey(username) === usernameKey(word)) ? "" : word;
}

export function suggestionsFor(typed: string, known: readonly Invitee[]): Invitee[] {
  const listed = new Set(splitUsernames(typed).map(usernameKey));
  const begun = usernameKey(unfinishedWord(typed, known));
  return known
    .filter(({ username }) => !listed.has(usernameKey(username)))
    .filter(({ username, name }) => [username, name].some((text) => usernameKey(text).includes(begun)))
    .slice(0, MOST_SUGGESTIONS);
}

/** Puts a suggestion in place of the word that was being typed, ready for the next name. */
export function addInvitee(typed: string, username: string, known: readonly Invitee[]): string {
  const finished = typed.slice(0, typed.length - unfinishedWord(typed, known).length);
  return `${splitUsernames(`${finished} @${username}`).join(", ")}, `;
}
