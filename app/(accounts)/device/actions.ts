"use server";

import { z } from "zod";
import { mapResult } from "@/lib/contracts/result";
import { followLink, linkEffects } from "@/lib/server/top/other-device";
import { openAction } from "@/lib/web/action";
import { signBrowserIn } from "@/lib/web/auth";
import { once } from "@/lib/web/once";

export const followLinkAction = once(
  openAction(z.object({ key: z.string().max(100), effect: z.enum(linkEffects) }), async (viewer, input) =>
    mapResult(await signBrowserIn((visitor) => followLink(viewer, visitor, input)), () => null),
  ),
);
