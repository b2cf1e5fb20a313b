"use client";

import { useRouter, useSelectedLayoutSegment } from "next/navigation";
import { useEffect, useEffectEvent } from "react";
import { moveOn } from "@/lib/client/moving-on";
import { clearStored } from "@/lib/client/stored";
import { accountWasSwitched } from "@/lib/client/tab-account";

/** A refresh that fails would leave the page for the browser's own error, and lose what was typed. */
function serverAnswers(): Promise<boolean> {
  return fetch("/api/health").then(
    (response) => response.ok,
    () => false,
  );
}

/** Reads the page again after Back or Forward, which Next serves from memory, and on coming back to the tab. */
export function KeepFresh(): null {
  const router = useRouter();
  const group = useSelectedLayoutSegment();
  const refresh = useEffectEvent(() => {
    // A game's screen follows its own updates.
    if (group !== "(site)") return;
    moveOn();
    router.refresh();
  });

  useEffect(() => {
    async function onReturn(): Promise<void> {
      if (document.hidden || !navigator.onLine) return;
      if (accountWasSwitched()) {
        clearStored(["sessionStorage"]);
        location.reload();
      } else if (await serverAnswers()) refresh();
    }
    addEventListener("popstate", onReturn);
    addEventListener("visibilitychange", onReturn);
    return () => {
      removeEventListener("popstate", onReturn);
      removeEventListener("visibilitychange", onReturn);
    };
  }, []);
  return null;
}
