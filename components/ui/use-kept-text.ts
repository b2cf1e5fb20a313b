import { useEffect, useState } from "react";
import { readStored, writeStored } from "@/lib/client/stored";

type Typed = { text: string; over: string };

/**
 * Typed text that outlasts a reload, Back and a closed dialog, in this tab. `saved` is shown until something is typed;
 * when it changes, text typed over the older one is dropped. Setting null forgets the text. Never for a password.
 */
export function useKeptText(name: string, saved = ""): [string, (text: string | null) => void] {
  const key = `typed:v1:${name}`;
  const [typed, setTyped] = useState<Typed | null>(null);
  // Only this hook writes under its keys.
  useEffect(() => setTyped(readStored("sessionStorage", key) as Typed | null), [key]);

  function keep(text: string | null): void {
    const next = text === null ? null : { text, over: saved };
    setTyped(next);
    writeStored("sessionStorage", key, next);
  }

  return [typed?.over === saved ? typed.text : saved, keep];
}
