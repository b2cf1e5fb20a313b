"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { isOnlyPolling } from "@/lib/client/connection";
import { useStreamEvents } from "@/lib/client/live-updates";

const WITHOUT_STREAM_MS = 20_000;

/** Has the server render the page again when it says that `subject` has changed, and now and then without a stream. */
export function RefreshOn({ subject }: { subject: string }): null {
  const router = useRouter();
  useStreamEvents({ changed: (event) => event.subject === subject && router.refresh() });
  useEffect(() => {
    const timer = setInterval(() => isOnlyPolling() && router.refresh(), WITHOUT_STREAM_MS);
    return () => clearInterval(timer);
  }, [router]);
  return null;
}
