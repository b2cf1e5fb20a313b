import { useEffect, useState } from "react";
import { readStored, writeStored } from "@/lib/client/stored";
import { isUnsavedCodeAction } from "./actions";

/** Recovery may have taken an address off the account (`removedEmail`), and passkeys or the provider (`removedOthers`). */
export type NewCode = { username: string; code: string; removedEmail?: string | null; removedOthers?: boolean };

export type CodeOrigin = "signUp" | "recovery" | "settings";

type Kept = NewCode & { origin: CodeOrigin };

const KEY = "recovery-code:v1";

export function forgetNewCode(): void {
  writeStored("sessionStorage", KEY, null);
}

/** Only while it is still the code of whoever is signed in. Settings shows one from any page. */
async function restore(origin: CodeOrigin): Promise<NewCode | null> {
  // Only this file writes under its key.
  const kept = readStored("sessionStorage", KEY) as Kept | null;
  if (!kept || (origin !== "settings" && kept.origin !== origin)) return null;
  const unsaved = await isUnsavedCodeAction({ code: kept.code }).catch(() => null);
  return unsaved?.ok && unsaved.value ? kept : null;
}

/**
 * A recovery code that has just been made. The server keeps only its hash, so this tab keeps it through a reload,
 * until it has been saved. It is undefined while that is being looked up.
 */
export function useNewCode(origin: CodeOrigin): [NewCode | null | undefined, (made: NewCode | null) => void] {
  const [code, setCode] = useState<NewCode | null>();
  useEffect(() => {
    void restore(origin).then((kept) => setCode((made) => made ?? kept));
  }, [origin]);

  function keep(made: NewCode | null): void {
    writeStored("sessionStorage", KEY, made && { ...made, origin });
    setCode(made);
  }

  return [code, keep];
}
