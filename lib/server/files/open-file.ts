import type { ErrorCode } from "@/lib/contracts/errors";
import { mapResult, type Result } from "@/lib/contracts/result";
import { isArchive, type Sheet, textOf } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { inEnglish } from "@/lib/server/i18n/translator";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { onThread } from "@/lib/server/threads/on-thread";

/** An uploaded file's sheets, whether it is a workbook or text. Stores nothing. */
export async function openFile(viewer: Viewer, { bytes }: { bytes: Uint8Array }): Promise<Result<Sheet[]>> {
  const allowed = await checkLimit("costly", viewer.id);
  if (!allowed.ok) return allowed;
  return isArchive(bytes) ? onThread("openWorkbook", bytes, "request") : mapResult(textOf(bytes), (sheet) => [sheet]);
}

/** Opens a file and reads it for the API, whose notes are English sentences. An unreadable one is refused as `code`. */
export async function readFile<Read extends { notes: Phrase[] }>(
  viewer: Viewer,
  bytes: Uint8Array,
  code: ErrorCode,
  read: (sheets: Sheet[]) => Promise<Result<Read>>,
): Promise<Result<Omit<Read, "notes"> & { notes: string[] }>> {
  const file = await openFile(viewer, { bytes });
  if (!file.ok) return file.error.code === "invalid_input" ? { ...file, error: { ...file.error, code } } : file;
  return mapResult(await read(file.value), (value) => ({ ...value, notes: value.notes.map(inEnglish) }));
}
