"use client";

import { type ReactElement, Suspense, type SuspenseProps, useEffect } from "react";

/** Says that React now has what is around it, so that input which came earlier can be passed on. */
export function TakenOver(): null {
  useEffect(() => void window.releaseEarlyInput?.(), []);
  return null;
}

/** Use it in place of `Suspense`: the server sends such a part with the page, but React takes it over later. */
export function LazyPart({ fallback, children }: SuspenseProps): ReactElement {
  return (
    <Suspense fallback={fallback}>
      {children}
      <TakenOver />
    </Suspense>
  );
}
