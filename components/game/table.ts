import { createContext, use } from "react";
import type { Playback } from "@/components/board/motion/use-playback";
import type { Game, Move, Seat } from "@/lib/contracts/game";
import type { Member } from "./game-actions";
import type { Standing } from "./players/standings";
import type { Situation } from "./situation";

/** All that the parts of the game screen share. */
export type Table = {
  /** The latest from the server, so it can be ahead of the board. `playback`, `situation` and `standings` never are. */
  game: Game;
  playback: Playback<Seat, Move>;
  situation: Situation;
  standings: Standing[];
  member: Member | undefined;
  isHost: boolean;
  /** The seats that this device rolls for. */
  mySeats: number[];
  /** The seat to call "You". On a shared device everyone goes by name. */
  you: number | undefined;
};

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("This belongs inside a GameScreen");
  return table;
}

/** For the parts that watchers never see. */
export function useMember(): Member {
  const { member } = useTable();
  if (!member) throw new Error("This is only for a game's members");
  return member;
}
