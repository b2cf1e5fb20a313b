"use client";

import { type CSSProperties, type ReactElement, useState } from "react";
import { BoardView } from "@/components/board/board-view";
import { layoutOf } from "@/components/board/geometry";
import { MoveLog } from "@/components/board/words/move-log";
import { Announcer } from "./announcer";
import { Banner } from "./banner";
import { useChatRoom } from "./chat/use-chat-room";
import { ConnectionNotice } from "./connection-notice";
import { Dock } from "./dock/dock";
import { optionsOf } from "./dock/options";
import { useRoll } from "./dock/use-roll";
import type { Sheet } from "./menu/sheet-titles";
import { onDemand } from "./on-demand";
import { PlayerList } from "./players/player-list";
import { SceneContext } from "./scene";
import { TabBadge } from "./tab-badge";
import { TopBar } from "./top-bar";
import { type SceneProps, useLiveGame } from "./use-live-game";
import { useMarkSeen } from "./use-mark-seen";
import "./game-screen.css";

// Nothing that the first roll can do without is loaded with the page.
const Sheets = onDemand(() => import("./menu/sheets").then((module) => module.Sheets));
const Chat = onDemand(() => import("./chat/chat").then((module) => module.Chat));
const LostGame = onDemand(() => import("./lost-game").then((module) => module.LostGame));
const Victory = onDemand(() => import("./victory/victory").then((module) => module.Victory));

const LARGEST_SMALL_TABLE = 8;

export function GameScreen(props: SceneProps): ReactElement {
  const { scene, lost } = useLiveGame(props);
  const { game, playback, situation, actor, mySeats, you } = scene;
  const roller = useRoll(scene);
  const crowded = game.seats.length > LARGEST_SMALL_TABLE;
  const chat = useChatRoom(scene, crowded);
  // Undefined until the first is opened, so that their code isn't fetched before.
  const [sheet, setSheet] = useState<Sheet | null>();
  const [resultsOpen, setResultsOpen] = useState(true);
  useMarkSeen(scene);

  if (lost) return <LostGame reason={lost} gameId={game.id} watching={!actor} />;

  const { frame } = layoutOf(game.board.size);
  const choosing = situation.kind === "choose" && !roller.tumbling;
  return (
    <SceneContext value={scene}>
      <main
        className="game-screen"
        data-crowded={crowded}
        data-watching={mySeats.length === 0}
        style={{ "--ratio": frame.width / frame.height } as CSSProperties}
      >
        <TopBar chat={chat} onOpen={setSheet} />
        <PlayerList ranked={crowded || mySeats.length === 0} />
        <div className="game-board">
          <BoardView
            board={game.board}
            tokens={playback.seats}
            mySeats={mySeats}
            motion={playback.motion}
            marks={choosing ? optionsOf(game, situation.seat).map(({ mark }) => mark) : undefined}
          />
        </div>
        <div className="game-talk">
          <div className="game-log">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
            <section aria-label="Move log" tabIndex={0}>
              <MoveLog moves={playback.shownMoves} seats={game.seats} resignations={game.resignations} me={you} />
            </section>
          </div>
          {chat.needed && <Chat room={chat} />}
        </div>
        <div className="game-dock">
          <Banner />
          <Dock roller={roller} onResults={() => setResultsOpen(true)} />
        </div>
        {actor && <TabBadge />}
        <Announcer />
        <ConnectionNotice />
        {sheet !== undefined && <Sheets open={sheet} onClose={() => setSheet(null)} />}
        {resultsOpen && situation.kind === "finished" && <Victory onClose={() => setResultsOpen(false)} />}
      </main>
    </SceneContext>
  );
}
