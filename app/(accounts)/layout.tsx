import type { ReactElement, ReactNode } from "react";
import { Messages } from "@/app/messages";
import { SiteFrame } from "@/components/site/site-frame";

export default function AuthLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <Messages of="auth">
      <SiteFrame>
        <div className="mx-auto max-w-md">{children}</div>
      </SiteFrame>
    </Messages>
  );
}
