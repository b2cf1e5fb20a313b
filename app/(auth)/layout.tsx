import type { ReactElement, ReactNode } from "react";
import { SiteFrame } from "@/components/site/site-frame";

export default function AuthLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <SiteFrame>
      <div className="mx-auto max-w-md">{children}</div>
    </SiteFrame>
  );
}
