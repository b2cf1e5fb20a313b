import { headers } from "next/headers";
import type { ReactElement } from "react";
import { InlineScript } from "@/app/inline-script";

/**
 * Posts Roll's form without leaving the page. Left to the browser, each press would cancel the one before it, and the
 * download of the scripts too. `data-press` tells the styles and `useRoll` what has happened.
 *
 * It is sent as its own source text, so it can use nothing from outside itself.
 */
function postInPlace(event: SubmitEvent): void {
  const form = event.target as HTMLFormElement;
  if (!form.dataset.press) return;
  event.preventDefault();
  if (form.dataset.press === "sent") return;
  form.dataset.press = "sent";
  fetch(form.action, { method: "POST", body: new FormData(form), redirect: "manual", keepalive: true })
    .catch(() => null)
    .then((reply) => {
      if (reply?.type !== "opaqueredirect") form.dataset.press = "failed";
    });
}

/** The one script that Roll needs, inside the page itself. Someone who arrives by the site's own links has the rest. */
export async function EarlyRoll(): Promise<ReactElement | null> {
  if (!(await headers()).get("accept")?.includes("text/html")) return null;
  return <InlineScript>{`addEventListener("submit",${postInPlace},true)`}</InlineScript>;
}
