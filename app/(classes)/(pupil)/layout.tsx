import type { ReactElement, ReactNode } from "react";
import { Messages } from "@/app/messages";
import { SiteFrame } from "@/components/site/site-frame";

/** Without the site's menu: a pupil has one thing to do. */
export default function PupilLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <Messages of="pupil">
      <SiteFrame>{children}</SiteFrame>
    </Messages>
  );
}
