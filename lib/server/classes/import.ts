import type { Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readFile } from "@/lib/server/files/open-file";
import { onThread } from "@/lib/server/threads/on-thread";

/** Stores nothing: the caller shows the names, and makes a class of them if they are wanted. */
export function readNamesFile(
  viewer: Viewer,
  bytes: Uint8Array,
): Promise<Result<{ names: string[]; notes: string[] }>> {
  return readFile(viewer, bytes, "invalid_input", (sheets) => onThread("readNamesSheets", sheets, "request"));
}
