import { Check } from "lucide-react";
import { type CSSProperties, type ReactElement, useEffect, useRef } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { useScene } from "../scene";
import type { Standing } from "./standings";

function PlayerChip({ standing, ranked }: { standing: Standing; ranked: boolean }): ReactElement {
  const { game, you } = useScene();
  const { seat, rank, active, played, note } = standing;
  const paint = `var(--color-token-${seat.token.colour})`;
  const remarks = [seat.seat === you && "You", seat.kind === "bot" && "Computer", note].filter(Boolean).join(" · ");
  return (
    <li
      aria-current={active || undefined}
      className="flex min-h-[2.625em] items-center gap-[0.3em] rounded-control border-2 border-line bg-card px-[0.375em] transition-colors"
      style={active ? { borderColor: paint, boxShadow: `0 0 0 1px ${paint}` } : undefined}
    >
      {ranked && game.lastSeq > 0 && (
        <span className="min-w-[1.2em] shrink-0 text-center font-bold text-[0.8125em] text-muted tabular-nums">
          {rank}
          <span className="sr-only">.</span>
        </span>
      )}
      <TokenIcon token={seat.token} name={seat.name} className={`size-[1.75em] ${seat.resigned ? "opacity-40" : ""}`} />
      <span className="game-chip">
        <bdi className={`truncate text-left font-bold text-[0.9375em] ${seat.resigned ? "line-through" : ""}`}>
          {seat.name}
        </bdi>
        <span className="game-chip-square font-display font-semibold tabular-nums">
          <span className="sr-only">on square </span>
          {seat.position}
        </span>
        <span className="game-chip-note flex min-w-0 items-center gap-0.5 text-[0.75em] text-muted">
          <span className="truncate">{remarks}</span>
          {played && <Check className="size-[1.1em] text-good" />}
        </span>
      </span>
    </li>
  );
}

/** A small table keeps its seats in order. A crowd is `ranked`, with the viewer's own seats first. */
export function PlayerList({ ranked }: { ranked: boolean }): ReactElement {
  const { standings, mySeats } = useScene();
  const mine = ({ seat }: Standing): number => Number(mySeats.includes(seat.seat));
  const listed = ranked ? [...standings].sort((a, b) => mine(b) - mine(a) || a.rank - b.rank) : standings;
  const columns = listed.length === 4 ? 2 : Math.min(listed.length, 3);
  const list = useRef<HTMLUListElement>(null);
  const mover = ranked ? undefined : standings.find(({ active }) => active)?.seat.seat;

  // On a phone the row can be wider than the screen.
  useEffect(() => {
    if (mover !== undefined) list.current?.children[mover]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [mover]);

  return (
    <ul
      ref={list}
      aria-label="Players"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
      tabIndex={0}
      className="game-players"
      style={{ "--columns": columns } as CSSProperties}
    >
      {listed.map((standing) => (
        <PlayerChip key={standing.seat.id} standing={standing} ranked={ranked} />
      ))}
    </ul>
  );
}
