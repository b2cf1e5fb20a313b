import { db } from "@/db/client";
import { siteChoices } from "@/db/schema/owner";
import type { SignUpMode } from "@/lib/contracts/owner";
import { fail, ok } from "@/lib/contracts/result";
import { runtime } from "@/lib/server/platform/runtime";
import { logOwnerAct } from "./owner-log";
import { forOwner } from "./ownership";

export const setSignUpMode = forOwner(async (owner, { mode }: { mode: SignUpMode }) => {
  if (mode === "open" && runtime().settings.SIGNUP !== "open") return fail("wrong_moment", "ownerFailures.cannotOpen");
  await db().transaction(async (tx) => {
    await tx
      .insert(siteChoices)
      .values({ name: "sign-up", value: mode })
      .onConflictDoUpdate({ target: siteChoices.name, set: { value: mode } });
    await logOwnerAct(tx, { ownerId: owner.id, act: "signUp", detail: mode });
  });
  return ok(null);
});
