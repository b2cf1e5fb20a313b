import type { ReactElement, ReactNode } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";

type Props = { title: string; lead?: ReactNode; footer?: ReactNode; children: ReactNode };

export function AuthPanel({ title, lead, footer, children }: Props): ReactElement {
  return (
    <>
      <PageHeading title={title}>{lead}</PageHeading>
      <Panel className="space-y-4">{children}</Panel>
      {footer && <p className="mt-4 text-center text-lg">{footer}</p>}
    </>
  );
}
