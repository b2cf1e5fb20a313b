import type { ReactElement, ReactNode } from "react";
import { Messages } from "@/app/messages";
import { SiteFrame } from "@/components/site/site-frame";

/** Without the site's menu, or a way out by its logo: a pupil has one thing to do. */
export default function PupilLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <Messages of="pupil">
      <SiteFrame leadsHome={false}>{children}</SiteFrame>
    </Messages>
  );
}
