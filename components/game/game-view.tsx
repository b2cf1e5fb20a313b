import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactElement, useEffect, useState } from "react";
import { BoardView } from "@/components/board/board-view";
import { layoutOf } from "@/components/board/geometry";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { ChatStarter } from "@/components/chat/chat-starter";
import { useChatRoom } from "@/components/chat/use-chat-room";
import { isForLittleOnes, offersChoices } from "@/lib/engine/traits";
import { policyOf } from "@/lib/games/policy";
import { isolate } from "@/lib/i18n/text";
import { Announcer } from "./announcer";
import { audienceOf, isCrowd } from "./audience";
import { useHelpers } from "./children/use-helpers";
import { ConnectionNotice } from "./connection-notice";
import { Dock } from "./dock/dock";
import { useRoll } from "./dock/use-roll";
import { Feed } from "./feed/feed";
import type { Sheet } from "./menu/sheets";
import { onDemand } from "./on-demand";
import { isSlow } from "./pace";
import { PlayerList } from "./players/player-list";
import { type Scene, SceneContext, useScene } from "./scene";
import { TopBar } from "./top-bar";
import { useMarkSeen } from "./use-mark-seen";
import { useNow } from "./use-now";
import "./game-screen.css";

// Nothing that the first roll can do without is loaded with the page.
const Sheets = onDemand(() => import("./menu/sheets").then((module) => module.Sheets));
const Chat = onDemand(() => import("@/components/chat/chat").then((module) => module.Chat));
const Victory = onDemand(() => import("./victory/victory").then((module) => module.Victory));
const OwnSeats = onDemand(() => import("./players/own-seats").then((module) => module.OwnSeats));
const ReadAloud = onDemand(() => import("./children/read-aloud").then((module) => module.ReadAloud));
const LandedLabel = onDemand(() => import("./children/landed-label").then((module) => module.LandedLabel));
const ChoiceSquares = onDemand(() => import("./choices/choices").then((module) => module.ChoiceSquares));
const Questions = onDemand(() => import("./questions/questions").then((module) => module.Questions));
const CountingBoard = onDemand(() => import("./children/counting").then((module) => module.CountingBoard));

const SeatClaims = onDemand(async () => (await import("@/components/invitations/seat-claims")).SeatClaims);
const FinishBanner = onDemand(async () => (await import("./victory/finish-banner")).FinishBanner);
const HomeBanner = onDemand(async () => (await import("./victory/finish-banner")).HomeBanner);
const DeviceOffer = onDemand(async () => (await import("@/components/accounts/device-offer")).DeviceOffer);
const AlertsOffer = onDemand(async () => (await import("./alerts-offer")).AlertsOffer);

/** The root layout holds the one icon link, for as long as the tab lives. */
function showIcon(path: string): void {
  document.querySelector('link[rel="icon"]')?.setAttribute("href", path);
}

/** The tab's title and icon, which say when it is the viewer's turn. */
function TabBadge(): ReactElement {
  const t = useTranslations("game.tab");
  const common = useTranslations("common");
  const { game, situation, mySeats } = useScene();
  // A hidden tab plays no moves, so there the game itself has to tell.
  const yourTurn = usePageVisible()
    ? situation.kind === "roll" || situation.kind === "choose"
    : mySeats.some((seat) => game.toMove.includes(seat));
  useEffect(() => {
    if (!yourTurn) return;
    showIcon("/icons/your-turn.svg");
    return () => showIcon("/icon.svg");
  }, [yourTurn]);
  const name = game.name ? isolate(game.name) : !yourTurn && t("game");
  return <title>{[yourTurn && t("yourTurn"), name, common("appName")].filter(Boolean).join(" · ")}</title>;
}

/** The most pressing news, above the dock. One piece at a time, to leave room for the board. */
function Banner(): ReactElement | null {
  const { game, playback, situation, actor, isHost, mySeats } = useScene();
  const now = useNow(60_000);
  if (game.status !== "playing") return null;
  if (actor && isHost && game.claims.length > 0) {
    return <SeatClaims game={{ ...game, claims: game.claims.slice(0, 1) }} answer={actor.actions.answerClaim} />;
  }
  if (playback.seats.some(({ position }) => position === game.board.size)) {
    return isForLittleOnes(game.rules) ? <HomeBanner /> : <FinishBanner />;
  }
  const idle = situation.kind === "waiting" && mySeats.length > 0 && policyOf(game.origin).alerts;
  if (!idle || now === null || !isSlow(game, now)) return null;
  const offer = actor ? <AlertsOffer gameId={game.id} subscribe={actor.actions.subscribe} /> : null;
  return actor?.isGuest ? <DeviceOffer lasting>{offer}</DeviceOffer> : offer;
}

/** The game screen, whatever the source of its scene. */
export function GameView({ scene }: { scene: Scene }): ReactElement {
  const { game, playback, situation, actor, mySeats } = scene;
  const roller = useRoll(scene);
  const chat = useChatRoom(scene);
  const helpers = useHelpers(game.rules);
  // Undefined until the first is opened, so that their code isn't fetched before.
  const [sheet, setSheet] = useState<Sheet | null>();
  const [resultsOpen, setResultsOpen] = useState(true);
  useMarkSeen(scene);

  const { frame } = layoutOf(game.board.size);
  const pupil = audienceOf(scene) === "pupil";
  const layout = pupil ? "pupil" : isCrowd(game) ? "class" : "players";
  return (
    <SceneContext value={scene}>
      <main
        className="game-screen"
        data-layout={layout}
        style={{ "--ratio": frame.width / frame.height } as CSSProperties}
      >
        <TopBar chat={chat} onOpen={setSheet} />
        {pupil ? <OwnSeats /> : <PlayerList />}
        <div className="game-board">
          <BoardView
            board={game.board}
            tokens={playback.seats.map((seat) => ({ ...seat, faint: pupil && !mySeats.includes(seat.seat) }))}
            mySeats={layout === "class" ? [] : mySeats}
            motion={playback.motion}
            overlay={
              <>
                {offersChoices(game.rules) && <ChoiceSquares roller={roller} seat={roller.chooser} />}
                {helpers.counting.on && <CountingBoard />}
              </>
            }
          />
        </div>
        <div className="game-talk">
          {layout !== "class" && <Feed messages={chat.messages} />}
          {chat.needed ? (
            <Chat room={chat} />
          ) : (
            chat.available && chat.inline && <ChatStarter onStart={() => chat.setOpen(true)} />
          )}
        </div>
        <div className="game-dock">
          <div className="game-news" data-for-children={helpers.counting.on || helpers.readAloud.on}>
            <Banner />
            {game.board.labels && <LandedLabel />}
            {game.deck && <Questions tumbling={roller.tumbling} />}
            {helpers.readAloud.on && <ReadAloud />}
          </div>
          <Dock roller={roller} onResults={() => setResultsOpen(true)} />
        </div>
        {actor && <TabBadge />}
        <Announcer />
        {!scene.device && <ConnectionNotice />}
        {sheet !== undefined && <Sheets open={sheet} onClose={() => setSheet(null)} />}
        {resultsOpen && situation.kind === "finished" && <Victory onClose={() => setResultsOpen(false)} />}
      </main>
    </SceneContext>
  );
}
