import type { ReactElement, ReactNode } from "react";
import { Messages } from "@/app/messages";
import { WithMenu } from "./with-menu";

export default function SiteLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <Messages of="site">
      <WithMenu>{children}</WithMenu>
    </Messages>
  );
}
