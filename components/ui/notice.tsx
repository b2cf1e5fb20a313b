import { CircleAlert, CircleCheck, Info } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

const tones = {
  info: { Icon: Info, style: "bg-note-soft" },
  good: { Icon: CircleCheck, style: "bg-good-soft [&>svg]:text-good" },
  error: { Icon: CircleAlert, style: "bg-danger-soft [&>svg]:text-danger" },
};

type Props = { tone?: keyof typeof tones; className?: string; children?: ReactNode };

/** Shows nothing without children, so `<Notice tone="error">{form.error}</Notice>` needs no condition. */
export function Notice({ tone = "info", className = "", children }: Props): ReactElement | null {
  if (!children) return null;
  const { Icon, style } = tones[tone];
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={`flex gap-2.5 rounded-control px-3.5 py-3 text-start font-semibold text-ink ${style} ${className}`}
    >
      <Icon className="mt-0.5 size-5" />
      <div className="min-w-0 grow">{children}</div>
    </div>
  );
}
