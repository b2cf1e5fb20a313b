"use server";

import { headers } from "next/headers";
import { z } from "zod";
import { takeNamesInput } from "@/lib/contracts/classes";
import { playHomeworkInput } from "@/lib/contracts/homework";
import { mapResult, ok } from "@/lib/contracts/result";
import { leaveHomework, playHomework, playHomeworkOnNewDevice } from "@/lib/server/classes/at-home";
import { leaveClass } from "@/lib/server/classes/forgetting";
import { readTablet, takeNames, takeNamesOnNewTablet } from "@/lib/server/classes/tablets";
import { action, openAction } from "@/lib/web/action";
import { signBrowserIn } from "@/lib/web/auth";
import { once } from "@/lib/web/once";
import { addressOf } from "@/lib/web/visitor";

export const takeNamesAction = once(
  openAction(takeNamesInput, async (viewer, input) => {
    const taken = viewer
      ? mapResult(await takeNames(viewer, input, addressOf(await headers())), () => ({ viewer }))
      : await signBrowserIn((visitor) => takeNamesOnNewTablet(visitor, input));
    return taken.ok ? ok(await readTablet(taken.value.viewer)) : taken;
  }),
);

export const leaveClassAction = action(z.object({}), leaveClass);

export const playHomeworkAction = openAction(playHomeworkInput, async (viewer, input) => {
  if (viewer) return playHomework(viewer, input, addressOf(await headers()));
  const entered = await signBrowserIn((visitor) => playHomeworkOnNewDevice(visitor, input));
  return mapResult(entered, ({ gameId }) => ({ gameId }));
});

export const leaveHomeworkAction = action(z.object({}), leaveHomework);
