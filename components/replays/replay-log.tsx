import { useTranslations } from "next-intl";
import { type KeyboardEvent, memo, type ReactElement, useEffect, useMemo, useRef } from "react";
import { comingsAndGoings, keyOfEntry, LogLine, logEntries } from "@/components/board/words/log-line";
import { Button } from "@/components/ui/button";
import { LocalTime } from "@/components/ui/local-time";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Move, Resignation } from "@/lib/contracts/game";
import type { GameFile } from "@/lib/contracts/game-file";

/** A long game's log is shown this many moves at a time. */
const PAGE = 300;
/** The server draws only this many lines, which fill the box. */
const IN_VIEW = 12;

const Line = memo(function Line({ entry, game }: { entry: Move | Resignation; game: GameFile }): ReactElement {
  const t = useTranslations("replay.log");
  return (
    <>
      <span className="flex gap-2">
        <LogLine entry={entry} seats={game.seats} />
      </span>
      {/* At opposite ends, or on two lines: in Arabic the move ends with a number, and the date begins with one. */}
      <span className="flex flex-wrap justify-between gap-x-6 ps-8 text-muted text-sm">
        {"seq" in entry && <span>{t("move", { seq: entry.seq })} </span>}
        <LocalTime at={entry.at} format="exact" />
      </span>
    </>
  );
});

type Props = { game: GameFile; at: number; onPick: (seq: number) => void };

/** One tab stop: the up and down arrows move along it. */
export function ReplayLog({ game, at, onPick }: Props): ReactElement {
  const t = useTranslations("replay");
  const box = useRef<HTMLDivElement>(null);
  const hydrated = useHydrated();
  const stop = Math.max(1, at);
  const before = Math.floor((stop - 1) / PAGE) * PAGE;
  const entries = useMemo(() => {
    const resignations = comingsAndGoings(game).filter(({ afterSeq }) => afterSeq > before || before === 0);
    return logEntries(game.moves.slice(before, before + PAGE), resignations);
  }, [game, before]);

  useEffect(() => {
    const list = box.current;
    const row = list?.querySelector<HTMLElement>(`[data-seq="${stop}"]`);
    if (!hydrated || !list || !row) return;
    if (list.contains(document.activeElement)) row.focus({ preventScroll: true });
    // Not scrollIntoView, which would also pull the page away from the board.
    const top = row.offsetTop - list.scrollTop;
    if (top < 0 || top + row.offsetHeight > list.clientHeight) list.scrollTop = row.offsetTop - list.clientHeight / 5;
  }, [stop, hydrated]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    onPick(event.key === "ArrowUp" ? at - 1 : at + 1);
  }

  if (entries.length === 0) return <p className="p-2 text-muted">{t("log.empty")}</p>;
  return (
    <div ref={box} className="relative min-h-56 grow basis-0 overflow-y-auto">
      {before > 0 && (
        <Button variant="quiet" size="small" className="w-full" onClick={() => onPick(before)}>
          {t("log.earlier")}
        </Button>
      )}
      <ol aria-label={t("views.moves")}>
        {(hydrated ? entries : entries.slice(0, IN_VIEW)).map((entry) => (
          <li key={keyOfEntry(entry)}>
            {"seq" in entry ? (
              <button
                type="button"
                data-seq={entry.seq}
                tabIndex={entry.seq === stop ? 0 : -1}
                aria-current={entry.seq === at ? "step" : undefined}
                onClick={() => onPick(entry.seq)}
                onKeyDown={onKeyDown}
                className="w-full rounded-control px-2 py-1.5 text-start hover:bg-ink/8 focus-visible:-outline-offset-3 aria-[current]:bg-accent-soft aria-[current]:inset-ring-2 aria-[current]:inset-ring-accent"
              >
                <Line entry={entry} game={game} />
              </button>
            ) : (
              <div className="px-2 py-1.5">
                <Line entry={entry} game={game} />
              </div>
            )}
          </li>
        ))}
      </ol>
      {before + PAGE < game.moves.length && (
        <Button variant="quiet" size="small" className="w-full" onClick={() => onPick(before + PAGE + 1)}>
          {t("log.later")}
        </Button>
      )}
    </div>
  );
}
