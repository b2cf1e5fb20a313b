import { expect, test } from "vitest";
import { parseSettings } from "@/lib/server/platform/settings";
import { isAllowedEndpoint } from "./push-endpoints";

const { PUSH_HOSTS } = parseSettings({});

// Only text is checked here: nothing is connected to.
test.each([
  ["https://fcm.googleapis.com/fcm/send/abc", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/abc", true],
  ["https://web.push.apple.com/abc", true],
  ["https://wns2-db5p.notify.windows.com/w/?token=abc", true],
  ["http://fcm.googleapis.com/fcm/send/abc", false],
  ["https://fcm.googleapis.com:8443/abc", false],
  ["https://fcm.googleapis.com.example.org/abc", false],
  ["https://fcm.googleapis.com@example.org/abc", false],
  ["https://fcm.googleapis.com\\@example.org/abc", false],
  ["https://example.org;.push.apple.com/abc", false],
  ["https://notpush.apple.com/abc", false],
  ["https://localhost/abc", false],
  ["not an address", false],
])("%s is allowed: %s", (endpoint, allowed) => {
  expect(isAllowedEndpoint(endpoint, PUSH_HOSTS)).toBe(allowed);
});
