import type { ReactElement, ReactNode } from "react";

/** Text that a user wrote. It keeps its own direction, and a browser's translator leaves it alone. */
export function Name({ children, className }: { children: ReactNode; className?: string }): ReactElement {
  return (
    <bdi translate="no" className={className}>
      {children}
    </bdi>
  );
}

/** The tags that any message may use, for `t.rich`: `<n>{name}</n>` around a user's text, and `<b>` for stress. */
export const tags = {
  n: (chunks: ReactNode): ReactElement => <Name>{chunks}</Name>,
  b: (chunks: ReactNode): ReactElement => <strong>{chunks}</strong>,
};
