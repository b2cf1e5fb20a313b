import type { PersonalNotice } from "@/lib/contracts/devices";
import { newDeviceNotices } from "@/lib/server/accounts/device-links";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { nextGameNotices } from "@/lib/server/games/next-game";
import { rejoinNotices } from "./rejoining";

/** All that waits for the viewer's answer, the most pressing first. */
export async function readNotices(viewer: Viewer): Promise<PersonalNotice[]> {
  return (await Promise.all([newDeviceNotices(viewer), rejoinNotices(viewer), nextGameNotices(viewer)])).flat();
}
