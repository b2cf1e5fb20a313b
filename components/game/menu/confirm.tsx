import type { ReactElement, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { GameUpdate } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";
import { useChange } from "../use-change";

type Props = { yes: string; send: () => Promise<Result<GameUpdate>>; onClose: () => void; children: ReactNode };

/** Asks before a change that can't be undone. */
export function Confirm({ yes, send, onClose, children }: Props): ReactElement {
  const { run, pending, error } = useChange();
  return (
    <div className="space-y-3 py-2">
      <p>{children}</p>
      <Notice tone="error">{error}</Notice>
      <div className="flex flex-wrap gap-3">
        <Button variant="danger" pending={pending} onClick={() => run(send, onClose)}>
          {yes}
        </Button>
        <Button variant="quiet" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
