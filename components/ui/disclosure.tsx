import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";

type Props = Omit<ComponentProps<"details">, "title"> & {
  title: ReactNode;
  /** What is chosen inside, so that most people needn't open it. */
  summary?: ReactNode;
  icon?: ReactNode;
};

export function Disclosure({ title, summary, icon, children, ...details }: Props): ReactElement {
  return (
    <details {...details}>
      <summary className="flex min-h-12 list-none items-center gap-3 rounded-control py-2">
        {icon}
        <span className="min-w-0 grow">
          <span className="block font-display font-semibold text-lg leading-tight">{title}</span>
          {summary && <span className="block text-muted">{summary}</span>}
        </span>
        <ChevronDown className="motion-safe:transition-transform [[open]>summary>&]:rotate-180" />
      </summary>
      <div className="space-y-4 py-3">{children}</div>
    </details>
  );
}
