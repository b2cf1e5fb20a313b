import { NOTICES_SUBJECT } from "@/lib/contracts/devices";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { type FoundLink, findLink, spendLink, tellOtherDevices } from "@/lib/server/accounts/device-links";
import { ifTablet } from "@/lib/server/accounts/guests";
import { openSession, type SignedIn, type Visitor } from "@/lib/server/accounts/sessions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { queueAccountAlert } from "@/lib/server/notifications/account-alerts";
import { publishChange } from "@/lib/server/platform/broadcast";
import { withFollowUps } from "@/lib/server/platform/follow-ups";
import { beginMerge } from "./merging";

// What a link from "Use on another device" does on the device that opens it.

/**
 * It depends on who is signed in there already. `merge` gives the guest there to the link's person, and `adopt` gives
 * the link's guest to the account there. `switch` signs the one there out.
 */
export const linkEffects = ["sign-in", "nothing", "merge", "adopt", "switch"] as const;

export type LinkEffect = (typeof linkEffects)[number];

export type LinkPreview = FoundLink & { effect: LinkEffect };

async function effectOf(viewer: Viewer | null, { person }: FoundLink): Promise<LinkEffect> {
  if (!viewer) return "sign-in";
  if (viewer.id === person.id) return "nothing";
  if (viewer.username === null) return (await ifTablet(viewer)) ? "switch" : "merge";
  return person.username === null ? "adopt" : "switch";
}

export async function previewLink(viewer: Viewer | null, key: string, address: string): Promise<Result<LinkPreview>> {
  const found = await findLink(key, address);
  return found.ok ? ok({ ...found.value, effect: await effectOf(viewer, found.value) }) : found;
}

/** `effect` is what the person was told would happen, and agreed to. */
export type Confirmation = { key: string; effect: LinkEffect };

/** The session that the browser is to have. Completing the sign-in is what merges the guest who was there. */
export async function followLink(
  viewer: Viewer | null,
  visitor: Visitor,
  { key, effect }: Confirmation,
): Promise<Result<SignedIn>> {
  const preview = await previewLink(viewer, key, visitor.address);
  if (!preview.ok) return preview;
  if (preview.value.effect !== effect || effect === "nothing") return fail("wrong_moment", "deviceFailures.changed");
  const { id } = preview.value.person;
  const signedIn = await withFollowUps(async (tx): Promise<Result<SignedIn>> => {
    const refusal = await spendLink(tx, key, id);
    if (refusal) return refusal;
    if (viewer && effect === "adopt") {
      const begun = await beginMerge(tx, { guestId: id, heirId: viewer.id });
      return begun ? ok(await openSession(tx, viewer.id, visitor)) : fail("wrong_moment", "deviceFailures.changed");
    }
    const opened = await openSession(tx, id, visitor);
    await tellOtherDevices(tx, opened.viewer);
    await queueAccountAlert(tx, [id], "new-device");
    return ok(opened);
  });
  if (signedIn.ok) publishChange([id], NOTICES_SUBJECT);
  return signedIn;
}
