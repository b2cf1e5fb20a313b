import type { CSSProperties, ReactElement } from "react";
import { BoardGround, BoardJumps } from "@/components/board/art/board-art";
import { isHeavy, sketchedShapes } from "@/components/board/art/jump-shapes";
import { palette, tileColours } from "@/components/board/art/palette";
import { PlainJump } from "@/components/board/art/plain-jump";
import { squaresOf, tileOf } from "@/components/board/art/squares";
import { cornerOf, layoutOf, type Point, viewBoxOf } from "@/components/board/geometry";
import { TokenBody } from "@/components/board/tokens/token-art";
import { placeTokens } from "@/components/board/tokens/token-spots";
import { countOf } from "@/components/board/words/describe-board";
import type { GameFile } from "@/lib/contracts/game-file";
import { themes, tokenPaints } from "@/tailwind.config";
import { expandComponents } from "./expand-components";

export const previewSize = { width: 1200, height: 630 } as const;

const BOARD_SIDE = 590;

/** Larger or more crowded boards are sketched without numbers, which would be specks. */
const MOST_SQUARES = 225;

function Picture({ game: { board, seats } }: { game: GameFile }): ReactElement {
  const layout = layoutOf(board.size);
  const { frame } = layout;
  const scale = BOARD_SIDE / Math.max(frame.width, frame.height);
  const size = { width: frame.width * scale, height: frame.height * scale };
  const detailed = board.size <= MOST_SQUARES && !isHeavy(board);
  const { spots } = placeTokens(layout, seats, []);
  const textAt = ({ x, y }: Point): CSSProperties => ({
    position: "absolute",
    left: (x + 5 - frame.x) * scale,
    top: (y + 5 - frame.y) * scale,
    padding: 1,
    borderRadius: 5,
    lineHeight: 1,
  });
  const colourOf = (square: number): string | undefined =>
    square === board.size ? palette.gold : tileColours[tileOf(layout, square)];
  return (
    <div style={{ display: "flex", fontSize: 27 * scale, ...size }}>
      <svg viewBox={viewBoxOf(frame)} {...size} strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
        <BoardGround size={board.size} />
        {detailed ? (
          <BoardJumps board={board} />
        ) : (
          sketchedShapes(board).map((shape) => <PlainJump key={shape.from} shape={shape} />)
        )}
        {seats.map(({ seat, token }) => {
          const spot = spots.get(seat);
          return (
            spot && (
              <g key={seat} transform={`translate(${spot.x} ${spot.y}) scale(${spot.scale})`}>
                <TokenBody shape={token.shape} paint={tokenPaints[token.colour]} />
              </g>
            )
          );
        })}
      </svg>
      {detailed && <span style={{ ...textAt({ x: 90, y: layout.start.y + 18 }), color: palette.gold }}>START</span>}
      {(detailed ? squaresOf(layout) : []).map((square) => (
        <span key={square} style={{ ...textAt(cornerOf(layout, square)), background: colourOf(square) }}>
          {square}
        </span>
      ))}
    </div>
  );
}

/**
 * The picture that chat apps show for a public replay, laid out for `next/og`. It holds no names: for a letter that
 * its one font lacks, the renderer would fetch another font from the internet.
 */
export function ReplayPreview({ game }: { game: GameFile }): ReactElement {
  const { paper, ink, muted, accent } = themes.light;
  const centred = { display: "flex", alignItems: "center", justifyContent: "center" } as const;
  const heading = { fontSize: 96, lineHeight: 1.05, color: palette.frame, WebkitTextStroke: `4px ${palette.frame}` };
  return (
    <div style={{ ...centred, ...previewSize, gap: 56, background: paper, color: ink }}>
      {expandComponents(<Picture game={game} />)}
      <div style={{ display: "flex", flexDirection: "column", alignItems: "flex-start" }}>
        <span style={heading}>Snakes &</span>
        <span style={heading}>Ladders</span>
        <span style={{ margin: "24px 0 40px", fontSize: 38, color: muted }}>
          {`${countOf(game.seats.length, "player")}, ${countOf(game.moves.length, "roll")}`}
        </span>
        <span style={{ padding: "18px 36px", borderRadius: 28, fontSize: 42, background: accent, color: "#fff" }}>
          Watch the replay
        </span>
      </div>
    </div>
  );
}
