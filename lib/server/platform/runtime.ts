import type { Settings } from "./settings";
import { shared } from "./shared";

/** What the server entry works out before it serves. */
export type Runtime = {
  settings: Settings;
  /** Encrypts session cookies and signs unsubscribe links. */
  secret: string;
  /** The origin for links in mail and invitations. */
  appUrl: string;
};

const slot = shared<{ current?: Runtime }>("runtime", () => ({}));

export function setRuntime(current: Runtime): void {
  slot.current = current;
}

export function runtime(): Runtime {
  if (!slot.current) throw new Error("The settings are not loaded. Start the server with npm start or npm run dev.");
  return slot.current;
}
