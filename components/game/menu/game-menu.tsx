import type { ReactElement } from "react";
import { Menu, MenuItem } from "@/components/ui/menu";
import { useScene } from "../scene";
import { type Sheet, sheetTitles } from "./sheet-titles";

export function GameMenu({ onOpen }: { onOpen: (sheet: Sheet) => void }): ReactElement {
  const { game, actor, isHost, mySeats } = useScene();
  const playing = game.status === "playing";
  const racing =
    playing &&
    game.seats.some(
      ({ seat, resigned, position }) => mySeats.includes(seat) && !resigned && position < game.board.size,
    );
  const offered: Record<Sheet, boolean> = {
    rules: true,
    players: true,
    moves: true,
    text: true,
    odds: playing && actor !== undefined,
    links: actor !== undefined,
    host: isHost,
    away: racing,
    resign: racing,
  };
  return (
    <Menu size="icon">
      {(Object.keys(offered) as Sheet[])
        .filter((sheet) => offered[sheet])
        .map((sheet) => (
          <MenuItem key={sheet} danger={sheet === "resign"} onClick={() => onOpen(sheet)}>
            {sheetTitles[sheet]}
          </MenuItem>
        ))}
    </Menu>
  );
}
