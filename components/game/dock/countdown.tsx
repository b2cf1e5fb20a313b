import { Timer } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { formatDuration } from "@/lib/i18n/duration";
import { useNow } from "../use-now";
import { roughSeconds } from "./time-left";

const URGENT_MS = 10_000;

export function Countdown({ deadline }: { deadline: string }): ReactElement | null {
  const t = useTranslations("game.dock");
  const locale = useLocale();
  const now = useNow(500);
  if (now === null) return null;
  const left = Date.parse(deadline) - now;
  const seconds = roughSeconds(left);
  return (
    <span
      role="timer"
      className={`inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded-full border-2 px-2 font-bold font-sans text-[0.875rem] tabular-nums ${left < URGENT_MS ? "border-danger bg-danger-soft text-danger" : "border-line bg-card text-muted"}`}
    >
      <Timer className="size-4" />
      {seconds > 0 ? t("timeLeft", { duration: formatDuration(locale, seconds, "short") }) : t("timeUp")}
    </span>
  );
}
