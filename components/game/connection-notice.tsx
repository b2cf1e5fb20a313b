"use client";

import { DatabaseZap, ServerOff, WifiOff } from "lucide-react";
import type { ReactElement } from "react";
import { useTrouble } from "@/lib/client/connection";

const notices = {
  offline: { Icon: WifiOff, words: "You are offline. Nothing is lost." },
  unreachable: { Icon: ServerOff, words: "Can't reach the server. Retrying…" },
  database: { Icon: DatabaseZap, words: "The database is away. Retrying…" },
};

/** Floats at the top of any page that polls, so that nothing moves when it comes and goes. */
export function ConnectionNotice(): ReactElement {
  const trouble = useTrouble();
  const notice = trouble && notices[trouble];
  return (
    <div role="status" className="pointer-events-none fixed inset-x-2 top-2 z-50 flex justify-center">
      {notice && (
        <p className="flex items-center gap-2 rounded-full bg-ink px-4 py-1.5 font-bold text-paper text-sm shadow-lifted motion-safe:animate-pop-in">
          <notice.Icon className="size-4" />
          {notice.words}
        </p>
      )}
    </div>
  );
}
