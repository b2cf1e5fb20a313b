import { expect, test, vi } from "vitest";
import * as fairShare from "@/lib/server/limits/fair-share";
import { applySettings } from "@/test/database";
import { admitting } from "./admit";

test.for([
  [{}, 0],
  [{ "content-length": "40960" }, 10],
  [{ "content-length": "999999999" }, 64],
  [{ "transfer-encoding": "chunked" }, 64],
])("a request with %j is charged at least %i ms for its body", ([headers, leastMs]) => {
  applySettings({ RATE_LIMITS: "on" });
  const queued = vi.spyOn(fairShare, "inFairTurn").mockResolvedValue(undefined);
  admitting(() => {})({ url: "/api/v1/games", headers, socket: { remoteAddress: "192.0.2.1" } }, {});
  expect(queued.mock.lastCall.at(-1)).toBe(leastMs);
});
