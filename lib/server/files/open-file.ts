import type { ErrorCode } from "@/lib/contracts/errors";
import { mapResult, type Result } from "@/lib/contracts/result";
import { type FileText, isArchive, textOf } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { inEnglish } from "@/lib/server/i18n/translator";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { onThread } from "@/lib/server/threads/on-thread";

/** Up to this many characters, a reader takes a few milliseconds at worst, and needn't queue for a thread. */
export const SHORT_TEXT = 1000;

/** An uploaded file as text, whether it is text or a workbook. Stores nothing. */
export async function openFile(viewer: Viewer, { bytes }: { bytes: Uint8Array }): Promise<Result<FileText>> {
  const allowed = await checkLimit("costly", viewer.id);
  if (!allowed.ok) return allowed;
  return isArchive(bytes) ? onThread("workbookText", bytes, "request") : textOf(bytes);
}

/** Opens a file and reads it for the API, whose notes are English sentences. An unreadable one is refused as `code`. */
export async function readFile<Read extends { notes: Phrase[] }>(
  viewer: Viewer,
  bytes: Uint8Array,
  code: ErrorCode,
  read: (text: string) => Result<Read> | Promise<Result<Read>>,
): Promise<Result<Omit<Read, "notes"> & { notes: string[] }>> {
  const file = await openFile(viewer, { bytes });
  if (!file.ok) return file.error.code === "invalid_input" ? { ...file, error: { ...file.error, code } } : file;
  const { text, notes } = file.value;
  return mapResult(await read(text), (value) => ({ ...value, notes: [...notes, ...value.notes].map(inEnglish) }));
}
