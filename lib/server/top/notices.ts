import type { PersonalNotice } from "@/lib/contracts/devices";
import { newDeviceNotices } from "@/lib/server/accounts/device-links";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { rejoinNotices } from "./rejoining";

/** All that waits for the viewer's answer, the most pressing first. */
export async function readNotices(viewer: Viewer): Promise<PersonalNotice[]> {
  const [devices, requests] = await Promise.all([newDeviceNotices(viewer), rejoinNotices(viewer)]);
  return [...devices, ...requests];
}
