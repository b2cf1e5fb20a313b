import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";

export function SectionIcon({ icon: Icon, className }: { icon: LucideIcon; className: string }): ReactElement {
  return (
    <span className={`grid size-12 shrink-0 place-items-center rounded-xl ${className}`}>
      <Icon />
    </span>
  );
}
