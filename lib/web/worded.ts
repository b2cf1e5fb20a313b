import type { Result } from "@/lib/contracts/result";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentLanguage } from "./request-language";

/** Gives a failure its sentence in the reader's language, since a browser isn't sent the server's messages. */
export async function worded<Value>(result: Result<Value>): Promise<Result<Value>> {
  if (result.ok) return result;
  const t = translatorFor(await currentLanguage());
  return { ok: false, error: { ...result.error, message: t(result.error.key, result.error.values) } };
}
