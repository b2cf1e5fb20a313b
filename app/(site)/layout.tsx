import type { ReactElement, ReactNode } from "react";
import { SiteFrame } from "@/components/site/site-frame";

export default function SiteLayout({ children }: { children: ReactNode }): ReactElement {
  return <SiteFrame>{children}</SiteFrame>;
}
