import { ImageResponse } from "next/og.js";
import {
  Children,
  type CSSProperties,
  cloneElement,
  Fragment,
  isValidElement,
  type ReactElement,
  type ReactNode,
} from "react";
import { BoardGround, BoardJumps } from "@/components/board/art/board-art";
import { isHeavy, sketchedShapes } from "@/components/board/art/jump-shapes";
import { palette, tileColours } from "@/components/board/art/palette";
import { PlainJump } from "@/components/board/art/plain-jump";
import { squaresOf, tileOf } from "@/components/board/art/squares";
import { cornerOf, layoutOf, type Point, viewBoxOf } from "@/components/board/geometry";
import { TokenBody } from "@/components/board/tokens/token-art";
import { placeTokens } from "@/components/board/tokens/token-spots";
import { Crown } from "@/components/game/victory/crown";
import { type Preview, previewSize } from "@/lib/contracts/preview";
import { ok, type Result } from "@/lib/contracts/result";
import { themes, tokenPaints } from "@/tailwind.config";

// Bundled on its own as dist/picture-thread.js, because drawing takes most of a second.

const BOARD_SIDE = 590;

/** Larger or more crowded boards are sketched without numbers, which would be specks. */
const MOST_SQUARES = 225;

type Props = { children?: ReactNode };

/** Inside an `<svg>`, `next/og` accepts only plain elements. This calls the components there, which use no hooks. */
function expandComponents(nodes: ReactNode): ReactNode[] {
  return Children.toArray(nodes).flatMap((node) => {
    if (!isValidElement<Props>(node)) return [node];
    if (node.type === Fragment) return expandComponents(node.props.children);
    if (typeof node.type === "string") return [cloneElement(node, {}, ...expandComponents(node.props.children))];
    return expandComponents((node.type as (props: Props) => ReactNode)(node.props));
  });
}

function BoardPicture({ board, tokens }: Pick<Preview, "board" | "tokens">): ReactElement {
  const seats = tokens.map((placed, seat) => ({ ...placed, seat, name: "" }));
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
      {(detailed ? squaresOf(layout) : []).map((square) => (
        <span key={square} style={{ ...textAt(cornerOf(layout, square)), background: colourOf(square) }}>
          {square}
        </span>
      ))}
    </div>
  );
}

/**
 * The picture that chat apps show for a link, laid out for `next/og`. It holds no names or words: for a letter
 * that its one font lacks, the renderer would fetch another font from the internet.
 */
function Picture({ featured: { token, crowned }, ...onBoard }: Preview): ReactElement {
  const { paper, ink } = themes.light;
  const centred = { display: "flex", alignItems: "center", justifyContent: "center" } as const;
  return (
    <div style={{ ...centred, ...previewSize, gap: 110, background: paper, color: ink }}>
      {expandComponents(<BoardPicture {...onBoard} />)}
      <div style={{ ...centred, flexDirection: "column" }}>
        {crowned && expandComponents(<Crown width={150} height={108} />)}
        {expandComponents(
          <svg viewBox="-40 -36 80 130" width={260} height={422} aria-hidden="true">
            <TokenBody shape={token.shape} paint={tokenPaints[token.colour]} />
            <circle cy={69} r={22} fill={palette.frame} />
            <path d="M-6 60 10 69-6 78z" fill="#fff" stroke="#fff" strokeWidth={4} strokeLinejoin="round" />
          </svg>,
        )}
      </div>
    </div>
  );
}

export async function drawPreview(preview: Preview): Promise<Result<Uint8Array<ArrayBuffer>>> {
  return ok(new Uint8Array(await new ImageResponse(<Picture {...preview} />, previewSize).arrayBuffer()));
}
