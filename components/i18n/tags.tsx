import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { type StandIn, standInFor } from "@/lib/contracts/stand-in-names";

function StandInName({ kind }: { kind: StandIn }): ReactNode {
  const t = useTranslations("common");
  return t(`standIns.${kind}`);
}

/** Text that a user wrote. It keeps its own direction, and a browser's translator leaves it alone. */
export function Name({ children, className }: { children: ReactNode; className?: string }): ReactElement {
  // A message hands a tag its text in an array.
  const standIn = standInFor(Array.isArray(children) && children.length === 1 ? children[0] : children);
  return (
    <bdi translate="no" className={className}>
      {standIn ? <StandInName kind={standIn} /> : children}
    </bdi>
  );
}

/** The tags that any message may use, for `t.rich`: `<n>{name}</n>` around a user's text, `<b>` for stress, and `<code>`. */
export const tags = {
  n: (chunks: ReactNode): ReactElement => <Name>{chunks}</Name>,
  b: (chunks: ReactNode): ReactElement => <strong>{chunks}</strong>,
  code: (chunks: ReactNode): ReactElement => (
    <code dir="ltr" className="whitespace-nowrap">
      {chunks}
    </code>
  ),
};
