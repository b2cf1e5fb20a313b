"use client";

import { type ReactElement, useState } from "react";
import { onDemand } from "@/components/game/on-demand";
import { useStreamEvents } from "@/lib/client/live-updates";
import { NOTICES_SUBJECT, type PersonalNotice } from "@/lib/contracts/devices";

const NoticePanel = onDemand(async () => (await import("./notice-panel")).NoticePanel);

/** What waits for the viewer's answer. There is seldom anything, so the code that shows it comes only when there is. */
export function Notices({
  rendered,
  className,
}: {
  rendered: PersonalNotice[];
  className: string;
}): ReactElement | null {
  const [changes, setChanges] = useState(0);
  useStreamEvents({ changed: ({ subject }) => subject === NOTICES_SUBJECT && setChanges((count) => count + 1) });
  return rendered.length + changes > 0 ? <NoticePanel {...{ rendered, changes, className }} /> : null;
}
