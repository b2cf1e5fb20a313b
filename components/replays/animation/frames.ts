import { anchorOf, layoutOf } from "@/components/board/geometry";
import { posesOf } from "@/components/board/motion/keyframes";
import { type Beat, type Leg, planBeat } from "@/components/board/motion/plan";
import { placeTokens, type Spot } from "@/components/board/tokens/token-spots";
import type { GameFile } from "@/lib/contracts/game-file";
import type { Board } from "@/lib/engine/board";

/** Where each token is in one picture, by seat, in the order of drawing. One that is lost in a crowd is left out. */
export type Frame = Map<number, Spot>;

type Filmed = Pick<GameFile, "board" | "rules" | "seats" | "moves">;

/** However long the game, its film has no more pictures than this. */
export const MOST_FRAMES = 160;

/** The least of the game's own animation time that passes between two pictures. */
const SHORTEST_STEP = 130;

/** Everyone's moves of a round are shown at once, which keeps the film short. */
function beatsOf({ moves, seats }: Filmed): Beat[] {
  const beats: Beat[] = [];
  for (let at = 0; at < moves.length; at += beats.at(-1)?.moves.length ?? 1) {
    beats.push(planBeat(moves.slice(at, at + seats.length), { speed: 1, together: true, reducedMotion: false }));
  }
  return beats;
}

function spotOn(board: Board, leg: Leg, time: number): Spot | undefined {
  const poses = posesOf(board, leg, anchorOf(layoutOf(board.size), leg.from));
  return poses[Math.round(Math.min(1, (time - leg.start) / leg.duration) * (poses.length - 1))];
}

/** The game from start to end, in pictures that are evenly spaced in time. */
export function framesOf(game: Filmed): Frame[] {
  const { board, rules, seats } = game;
  const layout = layoutOf(board.size);
  const tokens = seats.map((seat) => ({ ...seat, position: rules.start as number }));
  const atRest = (): Frame => new Map(placeTokens(layout, tokens, []).spots);
  const beats = beatsOf(game);
  const length = beats.reduce((sum, { motion }) => sum + motion.duration, 0);
  const step = Math.max(SHORTEST_STEP, length / (MOST_FRAMES - 2));

  const frames: Frame[] = [];
  let time = 0;
  for (const { motion, moves } of beats) {
    for (; time < motion.duration; time += step) {
      const frame = atRest();
      const begun = new Map(motion.legs.filter(({ start }) => start <= time).map((leg) => [leg.seat, leg]));
      for (const [seat, leg] of begun) {
        const spot = spotOn(board, leg, time);
        frame.delete(seat);
        if (spot) frame.set(seat, spot);
      }
      frames.push(frame);
    }
    time -= motion.duration;
    for (const { seat, to } of moves.flatMap((move) => [
      move,
      ...move.events.filter((event) => event.type === "bumped"),
    ])) {
      if (tokens[seat]) tokens[seat].position = to;
    }
  }
  return [...frames, atRest()];
}
