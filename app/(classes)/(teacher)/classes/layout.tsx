import type { ReactElement, ReactNode } from "react";
import { Messages } from "@/app/messages";

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return <Messages of="classes">{children}</Messages>;
}
