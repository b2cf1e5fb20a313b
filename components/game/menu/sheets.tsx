import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { BoardText } from "@/components/board/words/board-text";
import { comingsAndGoings } from "@/components/board/words/log-line";
import { MoveLog } from "@/components/board/words/move-log";
import { GameLinkButton } from "@/components/invitations/game-link-button";
import { RuleList } from "@/components/rules/rule-list";
import { Dialog } from "@/components/ui/dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { isForLittleOnes } from "@/lib/engine/traits";
import type { Areas } from "@/lib/i18n/areas";
import { HelperSwitches } from "../children/helper-switches";
import { onDemand } from "../on-demand";
import { Roster } from "../players/roster";
import { useActor, useScene } from "../scene";
import { HostControls } from "./host-controls";
import { Resign, StepAway } from "./leaving";

const ShownChances = onDemand(() => import("./shown-chances").then((module) => module.ShownChances));

function GameLinks(): ReactElement {
  const t = useTranslations("game.links");
  const { game, isHost } = useScene();
  const { actions } = useActor();
  const link = { gameId: game.id, isHost: isHost || !game.host, read: actions.links, set: actions.switchLink };
  return (
    <div className="grid gap-3">
      <p>{t("watch")}</p>
      <GameLinkButton kind="watch" {...link} />
      <p className="pt-2">{t("invite")}</p>
      <GameLinkButton kind="invite" {...link} />
    </div>
  );
}

/** A lesser part of a sheet. It is made only when it is opened, as odds and a large board's words take work. */
function Folded({ title, children }: { title: string; children: ReactElement }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Disclosure title={title} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      {open && children}
    </Disclosure>
  );
}

/** The dialogs that the game's menu opens. */
export type Sheet = keyof Areas["game"]["sheets"];

type Props = { open: Sheet | null; onClose: () => void };

export function Sheets({ open, onClose }: Props): ReactElement {
  const t = useTranslations("game");
  const { game, playback, actor, device, mySeats, you } = useScene();
  const hasOdds = game.status === "playing" && !isForLittleOnes(game.rules) && (actor ?? device) !== undefined;
  const bodies: Record<Sheet, ReactElement> = {
    rules: (
      <div className="space-y-2">
        <RuleList rules={game.rules} turnLimit={game.turnLimit} />
        <Folded title={t("folded.text")}>
          <BoardText setup={game} tokens={playback.seats} mySeats={mySeats} />
        </Folded>
      </div>
    ),
    players: (
      <>
        {hasOdds && (
          <Folded title={t("folded.odds")}>
            <ShownChances />
          </Folded>
        )}
        <Roster />
      </>
    ),
    moves: <MoveLog moves={playback.shownMoves} seats={game.seats} resignations={comingsAndGoings(game)} me={you} />,
    children: <HelperSwitches />,
    links: <GameLinks />,
    host: <HostControls onClose={onClose} />,
    away: <StepAway onClose={onClose} />,
    resign: <Resign onClose={onClose} />,
  };
  return (
    <Dialog open={open !== null} onClose={onClose} title={open && t(`sheets.${open}`)}>
      {open && bodies[open]}
    </Dialog>
  );
}
