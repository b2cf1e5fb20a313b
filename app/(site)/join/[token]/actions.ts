"use server";

import { z } from "zod";
import { guessedTimeZoneInput } from "@/lib/contracts/accounts";
import { claimInput, joinByLinkInput } from "@/lib/contracts/game-inputs";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { displayNameInput } from "@/lib/contracts/text";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { claimSeat, joinByLink, previewInvite, withdrawClaim } from "@/lib/server/games/invite-link";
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

export const joinByLinkAction = once(
  openAction(joinByLinkInput.extend(guestInput.shape), async (viewer, input) => {
    const player = await admit(viewer, input);
    if (!player.ok) return player;
    const { name = player.value.name } = input;
    // Someone who is a guest already may type another name.
    const renamed =
      name === player.value.name ? ok(null) : await changeProfile(player.value, { ...player.value, name });
    return renamed.ok ? joinByLink({ ...player.value, name }, input) : renamed;
  }),
);

export const claimSeatAction = once(
  openAction(claimInput.extend(guestInput.shape), async (viewer, input) => {
    const player = await admit(viewer, input);
    return player.ok ? claimSeat(player.value, input) : player;
  }),
);

export const withdrawClaimAction = action(byLink, withdrawClaim);

export const previewInviteAction = openAction(byLink, previewInvite);
