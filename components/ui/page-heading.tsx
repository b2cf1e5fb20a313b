import type { ReactElement, ReactNode } from "react";

type Props = { title: ReactNode; actions?: ReactNode; children?: ReactNode };

/** The page's `h1`, with an optional line under it and buttons beside it. */
export function PageHeading({ title, actions, children }: Props): ReactElement {
  return (
    <div className="mb-5 flex flex-wrap items-center justify-between gap-x-6 gap-y-3 sm:mb-7">
      <div className="min-w-0">
        <h1 className="text-3xl sm:text-4xl">{title}</h1>
        {children && <p className="mt-1 text-lg text-muted">{children}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-3 max-sm:grow max-sm:*:grow">{actions}</div>}
    </div>
  );
}
