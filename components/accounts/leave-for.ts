import { clearStored } from "@/lib/client/stored";

/** After a session has ended. A full page load, so that nothing of this person's stays in the tab for the next. */
export function leaveFor(path: string): void {
  clearStored();
  window.location.replace(path);
}
