import { splitUsernames, usernameKey } from "@/lib/contracts/usernames";

/** A guest has no username. */
export type Invitee = { id: string; username: string | null; name: string };

type Account = Invitee & { username: string };

function accountsIn(known: readonly Invitee[]): Account[] {
  return known.filter((person): person is Account => person.username !== null);
}

const MOST_SUGGESTIONS = 8;

/** The word that is still being typed, unless it already names someone known. */
function unfinishedWord(typed: string, known: readonly Invitee[]): string {
  const word = /[\p{L}\p{M}\p{N}_.-]*$/u.exec(typed)?.[0] ?? "";
  return accountsIn(known).some(({ username }) => usernameKey(username) === usernameKey(word)) ? "" : word;
}

export function suggestionsFor(typed: string, known: readonly Invitee[]): Account[] {
  const listed = new Set(splitUsernames(typed).map(usernameKey));
  const begun = usernameKey(unfinishedWord(typed, known));
  return accountsIn(known)
    .filter(({ username }) => !listed.has(usernameKey(username)))
    .filter(({ username, name }) => [username, name].some((text) => usernameKey(text).includes(begun)))
    .slice(0, MOST_SUGGESTIONS);
}

/** Guests are picked by id, and stay on show once picked. */
export function guestsFor(typed: string, picked: readonly string[], known: readonly Invitee[]): Invitee[] {
  const begun = usernameKey(unfinishedWord(typed, known));
  const guests = known.filter(({ username }) => username === null);
  const offered = guests.filter(({ name }) => usernameKey(name).includes(begun)).slice(0, MOST_SUGGESTIONS);
  return guests.filter((guest) => offered.includes(guest) || picked.includes(guest.id));
}

export function finishedPart(typed: string, known: readonly Invitee[]): string {
  return typed.slice(0, typed.length - unfinishedWord(typed, known).length);
}

/** Puts a suggestion in place of the word that was being typed, ready for the next name. */
export function addInvitee(typed: string, username: string, known: readonly Invitee[]): string {
  return `${splitUsernames(`${finishedPart(typed, known)} @${username}`).join(", ")}, `;
}
