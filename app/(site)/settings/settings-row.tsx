import { ChevronRight, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";

type Row = { icon: LucideIcon; title: string; summary: ReactNode };

function RowIcon({ icon: Icon }: Pick<Row, "icon">): ReactElement {
  return (
    <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-sunk">
      <Icon />
    </span>
  );
}

export function SettingsGroup({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <Panel title={title}>
      <div className="-my-2 divide-y-2 divide-line *:py-1">{children}</div>
    </Panel>
  );
}

/** Opens in place. */
export function SettingsRow({ icon, ...rest }: Row & { open?: boolean; children: ReactNode }): ReactElement {
  return <Disclosure icon={<RowIcon icon={icon} />} {...rest} />;
}

export function SettingsLink({ icon, title, summary, href }: Row & { href: string }): ReactElement {
  return (
    <div>
      <Link href={href} className="flex min-h-12 items-center gap-3 rounded-control py-2">
        <RowIcon icon={icon} />
        <span className="min-w-0 grow">
          <span className="block font-display font-semibold text-lg leading-tight">{title}</span>
          <span className="block text-muted">{summary}</span>
        </span>
        <ChevronRight className="rtl:-scale-x-100" />
      </Link>
    </div>
  );
}
