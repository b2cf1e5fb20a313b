import type { ReactElement } from "react";
import { useScene } from "@/components/game/scene";
import type { Message } from "@/lib/contracts/game";
import { SpeechBubble } from "./speech-bubble";

/** A message in a game. */
export function Bubble({ message, reportable }: { message: Message; reportable?: boolean }): ReactElement {
  const { game, actor } = useScene();
  const players = game.seats.map((seat) => ({ ...seat, child: seat.kind === "local" }));
  const report =
    reportable && actor ? () => actor.actions.report({ gameId: game.id, messageId: message.id }) : undefined;
  return <SpeechBubble message={message} players={players} viewerId={actor?.userId} report={report} />;
}
