import { eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { circles } from "@/db/schema/circles";
import { groups } from "@/db/schema/groups";
import type { CircleChangeInput, CircleInput, CircleSettingsInput } from "@/lib/contracts/circles";
import { ok, type Result } from "@/lib/contracts/result";
import { parseSetup } from "@/lib/engine/setup";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { deleteGroup } from "@/lib/server/groups/deletion";
import { checkPlayable } from "@/lib/server/odds/playable";
import { makeSecret } from "@/lib/server/platform/secrets";
import { copyDeck } from "@/lib/server/questions/copies";
import { asMember, changeCircle, loadCircleRow, tellMembers, unlessOwner } from "./stored-circle";

// What is up to a circle's owner.

export function editCircle(viewer: Viewer, { circleId, name, invite }: CircleChangeInput): Promise<Result> {
  return asMember(viewer, { circleId, refuse: unlessOwner }, () =>
    changeCircle(circleId, async (tx) => {
      const inviteToken = invite ? sql`coalesce(${circles.inviteToken}, ${makeSecret(16)})` : null;
      if (name !== undefined) await tx.update(groups).set({ name }).where(eq(groups.id, circleId));
      if (invite !== undefined) await tx.update(circles).set({ inviteToken }).where(eq(circles.groupId, circleId));
      return ok(null);
    }),
  );
}

/** Replaces the board, rules, deck and pace of the games to come, with the checks of a new game. */
export function setCircleSettings(viewer: Viewer, { circleId, ...input }: CircleSettingsInput): Promise<Result> {
  return asMember(viewer, { circleId, refuse: unlessOwner, limit: "create-game" }, async ({ members }) => {
    const setup = parseSetup(input);
    if (!setup.ok) return setup;
    const playable = await checkPlayable(setup.value, Math.max(members.length, 2));
    if (!playable.ok) return playable;
    const deck = await copyDeck(viewer, setup.value.rules, input.deck, (await loadCircleRow(db(), circleId))?.deck);
    if (!deck.ok) return deck;
    const { pace = null, turnLimit = null } = input;
    const settings = { ...setup.value, pace, turnLimit, deckId: deck.value?.id ?? null };
    return changeCircle(circleId, async (tx) => {
      await tx.update(circles).set(settings).where(eq(circles.groupId, circleId));
      return ok(null);
    });
  });
}

/** Its chat, standings and history go. Its games stay with those who played them. */
export function deleteCircle(viewer: Viewer, { circleId }: CircleInput): Promise<Result> {
  return asMember(viewer, { circleId, refuse: unlessOwner }, async (stored) => {
    await deleteGroup(stored.group);
    tellMembers(stored);
    return ok(null);
  });
}
