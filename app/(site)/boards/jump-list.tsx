import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { useBoardWords } from "@/components/board/words/use-board-words";
import { Button } from "@/components/ui/button";
import type { Board } from "@/lib/engine/board";

type Props = { board: Board; effects: Record<number, number> | null; onRemove?: (index: number) => void };

const PAGE = 40;

function Effect({ rolls }: { rolls: number | undefined }): ReactElement {
  const t = useTranslations("boards.jumps");
  if (rolls === undefined) return <span className="text-muted">{t("unmeasured")}</span>;
  const count = Number(Math.abs(rolls).toFixed(Math.abs(rolls) < 100 ? 1 : 0));
  if (count === 0) return <span className="text-muted">{t("noEffect")}</span>;
  return (
    <span className={rolls > 0 ? "text-danger" : "text-good"}>
      {rolls > 0 ? t("adds", { count }) : t("saves", { count })}
    </span>
  );
}

/** Every jump, with what it does to the average game. */
export function JumpList({ board, effects, onRemove }: Props): ReactElement {
  const t = useTranslations("boards.jumps");
  const { describeJump } = useBoardWords();
  const [shown, setShown] = useState(PAGE);
  const rows = board.jumps.map((jump, index) => ({ jump, index })).sort((a, b) => a.jump.from - b.jump.from);
  if (rows.length === 0) return <p className="text-muted">{t("none")}</p>;
  return (
    <>
      <ul aria-label={t("title")} className="gap-x-8 sm:columns-2">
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
                aria-label={t("delete", { jump: describeJump(jump) })}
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
          {t("more", { count: rows.length })}
        </Button>
      )}
    </>
  );
}
