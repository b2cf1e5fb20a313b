import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { LanguagePicker } from "@/components/i18n/language-picker";
import { Menu, MenuItem } from "@/components/ui/menu";
import { mayShare, policyOf } from "@/lib/games/policy";
import { useScene } from "../scene";
import type { Sheet } from "./sheets";

export function GameMenu({ onOpen }: { onOpen: (sheet: Sheet) => void }): ReactElement {
  const t = useTranslations("game");
  const { game, actor, device, isHost, mySeats, additions } = useScene();
  const [opened, setOpened] = useState(false);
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
    children: game.endedAt === null,
    links: actor !== undefined && mayShare(game, actor.userId),
    host: isHost,
    away: racing && !device,
    resign: racing && policyOf(game.origin).canResign,
  };
  return (
    <Menu size="icon" onOpen={() => setOpened(true)}>
      {(Object.keys(offered) as Sheet[])
        .filter((sheet) => offered[sheet])
        .map((sheet) => (
          <MenuItem key={sheet} danger={sheet === "resign"} onClick={() => onOpen(sheet)}>
            {t(`sheets.${sheet}`)}
          </MenuItem>
        ))}
      {additions?.menu}
      {opened && <LanguagePicker />}
    </Menu>
  );
}
