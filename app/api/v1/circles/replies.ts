import type { Circle } from "@/lib/contracts/circles";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readCircle } from "@/lib/server/circles/read";

/** A change to a circle is answered with the whole of it, unless the change was refused. */
export async function circleReply(
  viewer: Viewer,
  circleId: string,
  change: Result = ok(null),
): Promise<Result<{ circle: Circle }>> {
  return change.ok ? mapResult(await readCircle(viewer, { circleId }), (circle) => ({ circle })) : change;
}
