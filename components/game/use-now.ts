import { useEffect, useState } from "react";
import { serverNow } from "@/lib/client/server-clock";

/** The server's time, ticking. Null until the page has hydrated. */
export function useNow(tickMs: number): number | null {
  const [now, setNow] = useState<number | null>(null);
  useEffect(() => {
    setNow(serverNow());
    const timer = setInterval(() => setNow(serverNow()), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return now;
}
