import { createHmac, timingSafeEqual } from "node:crypto";
import type { RollInput } from "@/lib/contracts/game-inputs";
import type { PushRoll, PushRolled } from "@/lib/contracts/notifications";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { countWaiting } from "@/lib/server/games/list";
import { rollAllTurns } from "@/lib/server/games/rolls";
import { runtime } from "@/lib/server/platform/runtime";

// A service worker can't call an action, and a cookie alone changes nothing through the API. So a notification's Roll
// button sends a ticket with the cookie. It names one roll, so a second or a late press is refused as stale.

export function rollTicket(userId: string, { gameId, seat, n }: RollInput): string {
  return createHmac("sha256", runtime().secret).update(`roll ${userId} ${gameId} ${seat} ${n}`).digest("hex");
}

export async function rollFromAlert(viewer: Viewer | null, { ticket, ...roll }: PushRoll): Promise<Result<PushRolled>> {
  if (!viewer || !timingSafeEqual(Buffer.from(ticket), Buffer.from(rollTicket(viewer.id, roll))))
    return fail("not_found", "accountFailures.push.unknown");
  const rolled = await rollAllTurns(viewer, roll);
  if (!rolled.ok) return rolled;
  const { status, seats, toMove } = rolled.value.game;
  const stillTheirs = seats.some(({ seat, userId }) => userId === viewer.id && toMove.includes(seat));
  return ok({ open: stillTheirs || status !== "playing", waiting: await countWaiting(viewer) });
}
