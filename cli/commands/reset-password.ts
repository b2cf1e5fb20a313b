import type { Settings } from "@/lib/server/platform/settings";
import { withOperations } from "../control/reach";

export async function resetPassword(settings: Settings, user: string): Promise<void> {
  const reset = await withOperations(settings, (operations) => operations.resetPassword(user));
  if (!reset.ok) throw new Error(reset.error.message);
  const { username, password } = reset.value;
  console.log(`New password for ${username}: ${password}`);
  console.log(
    "It works for a day, so they should sign in and choose their own in Settings. Their sessions have ended.",
  );
}
