import { randomBytes } from "node:crypto";
import type { NewGameInput } from "@/lib/contracts/game-inputs";
import { findViewer, type SignedIn, type Visitor } from "@/lib/server/accounts/sessions";
import { signUp } from "@/lib/server/accounts/sign-up";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { createGame } from "@/lib/server/games/create";
import { joinByLink } from "@/lib/server/games/invite-link";
import { resignGame } from "@/lib/server/games/leaving";
import { readLinks } from "@/lib/server/games/links";
import { startGame } from "@/lib/server/games/start";
import { PASSWORD } from "./api";
import { must } from "./people";

/** A browser at an address that nothing else has used. */
export function newVisitor(): Visitor {
  return { kind: "browser", label: "test", address: randomBytes(6).toString("hex") };
}

export function newCredentials() {
  return { username: `user${randomBytes(4).toString("hex")}`, password: PASSWORD };
}

/** An account with a real password. `makeUser` is quicker where none is needed. */
export async function makeAccount() {
  const credentials = newCredentials();
  return { ...credentials, ...(await must(signUp(newVisitor(), credentials))) };
}

export async function isSignedIn({ secret }: SignedIn) {
  return (await findViewer(secret, "browser")) !== null;
}

/** A started game, hosted by the first of the people. Guests join by its link. Returns its id. */
export async function seatTogether([host, ...others]: Viewer[], options: NewGameInput = {}) {
  const gameId = (await must(createGame(host, options))).game.id;
  const { invite } = await must(readLinks(host, { gameId }));
  for (const other of others) await must(joinByLink(other, { token: String(invite) }));
  await must(startGame(host, { gameId }));
  return gameId;
}

/** A game that the first of the people wins, because the others resign. */
export async function winAgainst(winner: Viewer, ...losers: Viewer[]) {
  const gameId = await seatTogether([winner, ...losers]);
  for (const loser of losers) await must(resignGame(loser, { gameId }));
  return gameId;
}
