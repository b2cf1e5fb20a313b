import type { ReactElement, ReactNode } from "react";
import { WithMenu } from "@/app/(site)/with-menu";
import { Messages } from "@/app/messages";

export default function TeacherLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <Messages of="site">
      <WithMenu>{children}</WithMenu>
    </Messages>
  );
}
