import { AlarmClock } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useNow } from "@/components/game/use-now";
import { LocalTime } from "@/components/ui/local-time";
import { HOUR, MINUTE } from "@/lib/contracts/limits";

/** Counts down to an end time. One that is hours away is given as the time itself. */
export function TimeLeft({ until, className = "" }: { until: string; className?: string }): ReactElement | null {
  const t = useTranslations("groups.time");
  const now = useNow(1000);
  if (now === null) return null;
  const seconds = Math.max(0, Math.floor((Date.parse(until) - now) / 1000));
  const clock = `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
  return (
    <span
      role="timer"
      className={`inline-flex shrink-0 items-center gap-[0.25em] font-extrabold tabular-nums ${seconds < MINUTE ? "text-danger" : "text-muted"} ${className}`}
    >
      <AlarmClock className="size-[1em]" />
      <span className="sr-only">{t("ends")}</span>
      {seconds > 2 * HOUR ? <LocalTime at={until} format={seconds > 12 * HOUR ? "date" : "time"} /> : clock}
    </span>
  );
}
