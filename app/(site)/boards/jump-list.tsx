import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { describeJump } from "@/components/board/words/describe-board";
import { counted } from "@/components/odds/figures";
import { Button } from "@/components/ui/button";
import type { Board } from "@/lib/engine/board";

type Props = { board: Board; effects: Record<number, number> | null; onRemove?: (index: number) => void };

const PAGE = 40;

function Effect({ rolls }: { rolls: number | undefined }): ReactElement {
  if (rolls === undefined) return <span className="text-muted">not measured</span>;
  if (Math.abs(rolls) < 0.05) return <span className="text-muted">next to no effect</span>;
  return (
    <span className={rolls > 0 ? "text-danger" : "text-good"}>
      {rolls > 0 ? "adds" : "saves"} {counted(Math.abs(rolls), "roll")}
    </span>
  );
}

/** Every jump, with what it does to the average game. */
export function JumpList({ board, effects, onRemove }: Props): ReactElement {
  const [shown, setShown] = useState(PAGE);
  const rows = board.jumps.map((jump, index) => ({ jump, index })).sort((a, b) => a.jump.from - b.jump.from);
  if (rows.length === 0) return <p className="text-muted">This board has no snakes or ladders.</p>;
  return (
    <>
      <ul aria-label="Snakes and ladders" className="gap-x-8 sm:columns-2">
        {rows.slice(0, shown).map(({ jump, index }) => (
          <li key={index} className="flex min-h-11 break-inside-avoid items-center gap-2 border-line border-b-2 py-0.5">
            <span className="flex grow flex-wrap items-baseline justify-between gap-x-3">
              <span className="font-bold">{describeJump(jump)}</span>{" "}
              <span className="font-bold text-sm">{effects && <Effect rolls={effects[jump.from]} />}</span>
            </span>
            {onRemove && (
              <Button
                variant="quiet"
                size="icon"
                aria-label={`Delete: ${describeJump(jump)}`}
                onClick={() => onRemove(index)}
              >
                <Trash2 />
              </Button>
            )}
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <Button size="small" className="mt-3" onClick={() => setShown(shown * 3)}>
          Show more of the {rows.length}
        </Button>
      )}
    </>
  );
}
