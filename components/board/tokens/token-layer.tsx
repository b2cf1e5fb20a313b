import { type ReactElement, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Board } from "@/lib/engine/board";
import { palette } from "../art/palette";
import { anchorOf, layoutOf } from "../geometry";
import { keyframesOf, transformOf } from "../motion/keyframes";
import type { Motion } from "../motion/plan";
import { TokenArt } from "./token-art";
import { type BoardToken, placeTokens, type Spot } from "./token-spots";

type PieceProps = { board: Board; piece: BoardToken; spot: Spot; mine: boolean; motion: Motion | null };

function Piece({ board, piece, spot, mine, motion }: PieceProps): ReactElement {
  const element = useRef<SVGGElement>(null);
  const animate = useEffectEvent((running: Motion) =>
    element.current?.animate(keyframesOf(board, running, piece.seat, spot), {
      duration: running.duration,
      fill: "both",
    }),
  );
  useLayoutEffect(() => {
    const animation = motion ? animate(motion) : undefined;
    return () => animation?.cancel();
  }, [motion]);
  return (
    <g
      ref={element}
      className={motion ? undefined : "board-token"}
      style={{ transform: transformOf(spot) }}
      data-seat={piece.seat}
      data-square={piece.position}
    >
      {!piece.faint && <ellipse cx={3} cy={26} rx={30} ry={11} fill="#2b1a2e" opacity={0.28} />}
      {mine && <ellipse cy={21} rx={41} ry={17} fill={palette.gold} stroke={palette.ink} strokeWidth={3} />}
      <g className={piece.faint ? "board-faint" : "board-piece"}>
        <TokenArt token={piece.token} name={piece.name} />
      </g>
    </g>
  );
}

type Props = { board: Board; tokens: readonly BoardToken[]; mySeats: readonly number[]; motion: Motion | null };

export function TokenLayer({ board, tokens, mySeats, motion }: Props): ReactElement {
  const layout = layoutOf(board.size);
  const isMine = ({ seat }: BoardToken): boolean => mySeats.includes(seat);
  const playing = tokens.filter(({ resigned }) => !resigned);
  const mineOnTop = [...playing].sort((a, b) => Number(isMine(a)) - Number(isMine(b)));
  const { spots, crowds } = placeTokens(layout, playing, mySeats);
  const movers = new Set(motion?.legs.map(({ seat }) => seat));
  // Tokens on the move are a layer of their own: reordering one list would restart their neighbours' transitions.
  const pieces = (moving: boolean): ReactElement[] =>
    (moving ? mineOnTop : playing).flatMap((piece) => {
      const spot = spots.get(piece.seat) ?? (moving ? { ...anchorOf(layout, piece.position), scale: 1 } : undefined);
      if (!spot || moving !== movers.has(piece.seat)) return [];
      const mine = isMine(piece) && mySeats.length < playing.length;
      return (
        <Piece key={piece.seat} board={board} piece={piece} spot={spot} mine={mine} motion={moving ? motion : null} />
      );
    });
  return (
    <g>
      <g>{pieces(false)}</g>
      {crowds.map(({ square, count, ...spot }) => (
        <g key={square} style={{ transform: transformOf(spot) }}>
          <circle cy={2} r={31} fill={palette.ink} stroke="#fff" strokeWidth={4} />
          <text y={12} fill="#fff" fontSize={28} textAnchor="middle">
            +{count}
          </text>
        </g>
      ))}
      <g>{pieces(true)}</g>
    </g>
  );
}
