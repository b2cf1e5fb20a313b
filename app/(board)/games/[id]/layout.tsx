import type { ReactElement, ReactNode } from "react";
import { Messages } from "@/app/messages";
import { EarlyRoll } from "./early-roll";

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <Messages of="game">
      <EarlyRoll />
      {children}
    </Messages>
  );
}
