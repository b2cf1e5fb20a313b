import type { ReactElement } from "react";
import type { Message } from "@/lib/contracts/game";
import { ReportButton } from "../report-button";
import { useScene } from "../scene";
import { SpeechBubble } from "./speech-bubble";

/** A message in a game, beside its speaker's token. */
export function Bubble({ message, reportable }: { message: Message; reportable?: boolean }): ReactElement {
  const { game, actor } = useScene();
  const seat = game.seats.find(({ userId, kind }) => userId === message.userId && kind !== "local");
  const own = message.userId === actor?.userId;
  const offersReport = reportable && actor && !own && message.text !== null;
  return (
    <SpeechBubble message={message} token={seat?.token} own={own}>
      {offersReport && <ReportButton what={{ messageId: message.id }} name={message.name} className="-ms-2" />}
    </SpeechBubble>
  );
}
