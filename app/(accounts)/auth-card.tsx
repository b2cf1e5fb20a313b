import type { ReactElement, ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { PageHeading } from "@/components/ui/page-heading";

type Props = { title: string; lead?: ReactNode; footer?: ReactNode; children: ReactNode };

export function AuthCard({ title, lead, footer, children }: Props): ReactElement {
  return (
    <>
      <PageHeading title={title}>{lead}</PageHeading>
      <Card className="space-y-4">{children}</Card>
      {footer && <p className="mt-4 text-center text-lg">{footer}</p>}
    </>
  );
}
