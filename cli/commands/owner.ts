import { inEnglish } from "@/lib/server/i18n/translator";
import type { Settings } from "@/lib/server/platform/settings";
import { runOperation } from "../control/reach";

export async function owner(settings: Settings, user: string, remove: boolean): Promise<void> {
  const changed = await runOperation(settings, remove ? "dismissOwner" : "appointOwner", user);
  if (!changed.ok) throw new Error(inEnglish(changed.error));
  console.log(`${changed.value} ${remove ? "is not an owner now." : "is an owner now, and can open /owner."}`);
}
