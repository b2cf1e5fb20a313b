"use server";

import { headers } from "next/headers";
import { z } from "zod";
import { mapResult, ok } from "@/lib/contracts/result";
import { displayNameInput } from "@/lib/contracts/text";
import { answerNewDevice } from "@/lib/server/accounts/device-links";
import { readNotices } from "@/lib/server/top/notices";
import { answerRejoin, askToRejoin, finishRejoin, readRejoinStatus, withdrawRejoin } from "@/lib/server/top/rejoining";
import { action, openAction } from "@/lib/web/action";
import { signBrowserIn } from "@/lib/web/auth";
import { once } from "@/lib/web/once";
import { addressOf } from "@/lib/web/visitor";
import { askerSecret, keepAskerSecret } from "./asker";

const atPath = z.object({ path: z.string().max(200) });

export const askToRejoinAction = openAction(atPath.extend({ name: displayNameInput }), async (viewer, input) => {
  const asker = { ...input, secret: await keepAskerSecret() };
  const asked = await askToRejoin(viewer, asker, addressOf(await headers()));
  return asked.ok ? ok(await readRejoinStatus(asker)) : asked;
});

export const rejoinStatusAction = openAction(atPath, async (_viewer, { path }) =>
  ok(await readRejoinStatus({ path, secret: await askerSecret() })),
);

export const withdrawRejoinAction = openAction(atPath, async (_viewer, { path }) =>
  withdrawRejoin({ path, secret: await askerSecret() }),
);

export const finishRejoinAction = once(
  openAction(atPath, async (viewer, { path }) => {
    const asker = { path, secret: await askerSecret() };
    return mapResult(await signBrowserIn((visitor) => finishRejoin(viewer, visitor, asker)), () => null);
  }),
);

export const readNoticesAction = action(z.object({}), async (viewer) => ok(await readNotices(viewer)));

export const answerRejoinAction = action(z.object({ id: z.uuid(), guestId: z.uuid().nullable() }), answerRejoin);

export const answerNewDeviceAction = action(z.object({ id: z.uuid(), mine: z.boolean() }), answerNewDevice);
