import type { GameInput } from "@/lib/contracts/game-inputs";
import { ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readLinks } from "@/lib/server/games/links";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { noteKnownCode } from "@/lib/server/limits/code-guesses";
import { codeFor } from "./join-codes";

/** For whoever may pass the invite link on. Null while that link is off. */
export async function readGameCode(viewer: Viewer, input: GameInput, address: string): Promise<Result<string | null>> {
  const allowed = await checkLimit("costly", viewer.id);
  const links = allowed.ok ? await readLinks(viewer, input) : allowed;
  if (!links.ok) return links;
  if (!links.value.invite) return ok(null);
  const code = await codeFor({ linkToken: links.value.invite });
  await noteKnownCode({ code, address });
  return ok(code);
}
