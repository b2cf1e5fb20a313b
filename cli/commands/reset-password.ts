import { inEnglish } from "@/lib/server/i18n/translator";
import type { Settings } from "@/lib/server/platform/settings";
import { runOperation } from "../control/reach";

export async function resetPassword(settings: Settings, user: string): Promise<void> {
  const reset = await runOperation(settings, "resetPassword", user);
  if (!reset.ok) throw new Error(inEnglish(reset.error));
  const { username, password, removedEmail, removedOthers } = reset.value;
  console.log(`New password for ${username}: ${password}`);
  console.log(
    "It works for a day, so they should sign in and choose their own in Settings. Their sessions have ended.",
  );
  if (removedOthers) console.log("Their passkeys and provider sign-in were removed, in case an intruder added them.");
  if (removedEmail)
    console.log(`${removedEmail} was taken off the account, in case an intruder set it. They can add it again.`);
}
