import { Timer } from "lucide-react";
import type { ReactElement } from "react";
import { useNow } from "../use-now";
import { describeTimeLeft } from "./time-left";

const URGENT_MS = 10_000;

export function Countdown({ deadline }: { deadline: string }): ReactElement | null {
  const now = useNow(500);
  if (now === null) return null;
  const left = Date.parse(deadline) - now;
  return (
    <span
      role="timer"
      className={`inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded-full border-2 px-2 font-bold font-sans text-[0.875rem] tabular-nums ${left < URGENT_MS ? "border-danger bg-danger-soft text-danger" : "border-line bg-card text-muted"}`}
    >
      <Timer className="size-4" />
      {describeTimeLeft(left)}
    </span>
  );
}
