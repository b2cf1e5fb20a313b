"use server";

import { z } from "zod";
import { guessedTimeZoneInput } from "@/lib/contracts/accounts";
import { claimInput, joinByLinkInput } from "@/lib/contracts/game-inputs";
import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { displayNameInput } from "@/lib/contracts/text";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { claimSeat, joinByLink, previewInvite, setNextGame, withdrawClaim } from "@/lib/server/games/invite-link";
import { answerNextGame } from "@/lib/server/games/next-game";
import { isOver } from "@/lib/server/games/stored-game";
import { changeProfile } from "@/lib/server/top/profile";
import { action, openAction } from "@/lib/web/action";
import { signInAsGuest } from "@/lib/web/auth";
import { once } from "@/lib/web/once";

const byLink = z.object({ token: z.string() });
const guestInput = byLink.extend({ name: displayNameInput.optional(), timeZone: guessedTimeZoneInput });

/** Whoever is signed in, or else a new guest. A dead link makes no guest. */
async function admit(
  viewer: Viewer | null,
  { token, name, timeZone }: z.output<typeof guestInput>,
): Promise<Result<Viewer>> {
  const invite = await previewInvite(viewer, { token });
  if (!invite.ok) return invite;
  if (viewer) return ok(viewer);
  if (!name) return fail("invalid_input", "gameFailures.typeName", { field: "name" });
  return signInAsGuest({ name, timeZone, invite: token });
}

/** As `admit`, and someone who is a guest already may type another name. */
async function admitByName(viewer: Viewer | null, input: z.output<typeof guestInput>): Promise<Result<Viewer>> {
  const player = await admit(viewer, input);
  if (!player.ok || !input.name || input.name === player.value.name) return player;
  const renamed = { ...player.value, name: input.name };
  return mapResult(await changeProfile(player.value, renamed), () => renamed);
}

export const joinByLinkAction = once(
  openAction(joinByLinkInput.extend(guestInput.shape), async (viewer, input) => {
    const player = await admitByName(viewer, input);
    return player.ok ? joinByLink(player.value, input) : player;
  }),
);

export const askForNextGameAction = once(
  openAction(guestInput, async (viewer, input) => {
    // Checked first, so that a request that is bound to fail neither makes a guest nor renames one.
    const invite = await previewInvite(viewer, input);
    if (!invite.ok) return invite;
    if (invite.value.standing !== "stranger") return fail("wrong_moment", "gameFailures.alreadyIn");
    if (isOver(invite.value)) return fail("game_over", "gameFailures.over");
    const player = await admitByName(viewer, input);
    return player.ok ? setNextGame(player.value, { token: input.token, on: true }) : player;
  }),
);

export const leaveNextGameAction = action(byLink, (viewer, { token }) => setNextGame(viewer, { token, on: false }));

export const answerNextGameAction = action(z.object({ id: z.string(), welcome: z.boolean() }), answerNextGame);

export const claimSeatAction = once(
  openAction(claimInput.extend(guestInput.shape), async (viewer, input) => {
    const player = await admit(viewer, input);
    return player.ok ? claimSeat(player.value, input) : player;
  }),
);

export const withdrawClaimAction = action(byLink, withdrawClaim);

export const previewInviteAction = openAction(byLink, previewInvite);
