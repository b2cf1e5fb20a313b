"use server";

import { z } from "zod";
import { guessedTimeZoneInput } from "@/lib/contracts/accounts";
import { ok } from "@/lib/contracts/result";
import { displayNameInput } from "@/lib/contracts/text";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { createGame } from "@/lib/server/games/create";
import { openAction } from "@/lib/web/action";
import { signInAsGuest } from "@/lib/web/auth";
import { once } from "@/lib/web/once";

/** Only creates the game: the browser starts it, once it has the dice's commitment. */
export const createComputerGameAction = once(
  openAction(z.object({ timeZone: guessedTimeZoneInput }), async (viewer, { timeZone }) => {
    const player = viewer ? ok(viewer) : await signInAsGuest({ name: UNNAMED_GUEST, timeZone });
    return player.ok ? createGame(player.value, { bots: 1 }) : player;
  }),
);

/** "Play with friends": a lobby with the usual settings, hosted by a new guest unless someone is signed in. */
export const hostGameAction = once(
  openAction(z.object({ name: displayNameInput, timeZone: guessedTimeZoneInput }), async (viewer, guest) => {
    const host = viewer ? ok(viewer) : await signInAsGuest(guest);
    return host.ok ? createGame(host.value, { pace: "together", latecomers: true }) : host;
  }),
);
