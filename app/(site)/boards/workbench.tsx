import type { ReactElement, ReactNode } from "react";

type Props = { board: ReactNode; side: ReactNode; children?: ReactNode };

/** A board with cards beside it, or under it on a phone. The board stays in view while the cards scroll. */
export function Workbench({ board, side, children }: Props): ReactElement {
  return (
    <div className="space-y-5">
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_23rem] print:block">
        <div className="mx-auto w-full max-w-[max(20rem,78dvh)] space-y-3 lg:sticky lg:top-3 print:static print:max-w-none">
          {board}
        </div>
        <div className="space-y-5 print:hidden">{side}</div>
      </div>
      <div className="print:hidden">{children}</div>
    </div>
  );
}
