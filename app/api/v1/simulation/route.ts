import { gamesApi } from "@/lib/contracts/api/games";
import { mapResult } from "@/lib/contracts/result";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { onThread } from "@/lib/server/threads/on-thread";
import { JSON_HEADERS } from "@/lib/web/reply";
import { route } from "@/lib/web/route";

// Bytes go to the thread and text comes back: with 60,000 throws, even reading and writing the JSON takes a while.
export const POST = route({ ...gamesApi.simulate, body: "bytes" }, async ({ viewer, body }) => {
  const allowed = await checkLimit("costly", viewer.id);
  const simulated = allowed.ok ? await onThread("simulateRequest", body, "request") : allowed;
  return mapResult(simulated, (json) => new Response(json, { headers: JSON_HEADERS }));
});
