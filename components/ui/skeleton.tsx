import type { ReactElement } from "react";

/** Holds the place of something that is loading. Give it a size. */
export function Skeleton({ className }: { className: string }): ReactElement {
  return <div aria-hidden className={`rounded-card bg-line/55 motion-safe:animate-pulse ${className}`} />;
}
