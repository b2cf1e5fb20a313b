"use server";

import { z } from "zod";
import { guessedTimeZoneInput } from "@/lib/contracts/accounts";
import {
  childInput,
  circleChangeInput,
  circleInput,
  circleSettingsInput,
  handOverInput,
  memberChangeInput,
  memberInput,
  newCircleInput,
  newSeasonInput,
  playInput,
  seasonInput,
} from "@/lib/contracts/circles";
import { saidInput } from "@/lib/contracts/game-inputs";
import { fail } from "@/lib/contracts/result";
import { displayNameInput } from "@/lib/contracts/text";
import { webhookInput } from "@/lib/contracts/webhooks";
import { postToCircle } from "@/lib/server/chat/messages";
import { createCircle } from "@/lib/server/circles/create";
import { playTogether } from "@/lib/server/circles/games";
import { addChild, changeMember, joinCircle, previewCircle, removeFromCircle } from "@/lib/server/circles/members";
import { startSeason, stopSeason } from "@/lib/server/circles/seasons";
import { deleteCircle, editCircle, setCircleSettings } from "@/lib/server/circles/settings";
import { setWebhook, testWebhook } from "@/lib/server/circles/webhook";
import { handOverPlace } from "@/lib/server/top/merging";
import { action, openAction } from "@/lib/web/action";
import { signInAsGuest } from "@/lib/web/auth";
import { once } from "@/lib/web/once";

export const createCircleAction = once(action(newCircleInput, createCircle));
export const editCircleAction = action(circleChangeInput, editCircle);
export const setCircleSettingsAction = action(circleSettingsInput, setCircleSettings);
export const deleteCircleAction = action(circleInput, deleteCircle);
export const setWebhookAction = action(webhookInput, setWebhook);
export const testWebhookAction = action(circleInput, testWebhook);

export const addChildAction = once(action(childInput, addChild));
export const changeMemberAction = action(memberChangeInput, changeMember);
export const handOverAction = action(handOverInput, handOverPlace);
export const removeFromCircleAction = action(memberInput, removeFromCircle);

export const playTogetherAction = once(action(playInput, playTogether));
export const startSeasonAction = once(action(newSeasonInput, startSeason));
export const stopSeasonAction = action(seasonInput, stopSeason);
export const sayInCircleAction = once(
  action(circleInput.extend({ said: saidInput }), (viewer, { circleId, said }) =>
    postToCircle(viewer, { circleId, ...said }),
  ),
);

const joinInput = z.object({ token: z.string(), name: displayNameInput.optional(), timeZone: guessedTimeZoneInput });

/** As whoever is signed in, or else as a new guest. A dead link makes no guest. */
export const joinCircleAction = once(
  openAction(joinInput, async (viewer, { token, name, timeZone }) => {
    if (viewer) return joinCircle(viewer, { token });
    const preview = await previewCircle(null, { token });
    if (!preview.ok) return preview;
    if (!name) return fail("invalid_input", "gameFailures.typeName", { field: "name" });
    const guest = await signInAsGuest({ name, timeZone, invite: token });
    return guest.ok ? joinCircle(guest.value, { token }) : guest;
  }),
);
