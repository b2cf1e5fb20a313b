import type { ReactElement } from "react";

/** Holds the place of something that is loading. Give it a size. */
export function Skeleton({ className }: { className: string }): ReactElement {
  return <div aria-hidden className={`rounded-card bg-line/55 motion-safe:animate-pulse ${className}`} />;
}

export function PageSkeleton(): ReactElement {
  return (
    <div role="status" className="space-y-5">
      <span className="sr-only">Loading</span>
      <Skeleton className="h-10 w-52" />
      <Skeleton className="h-36" />
      <Skeleton className="h-36" />
    </div>
  );
}
