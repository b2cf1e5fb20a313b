import { useTranslations } from "next-intl";
import { memo, type ReactElement, useState } from "react";
import { comingsAndGoings, keyOfEntry, LogLine } from "@/components/board/words/log-line";
import type { Message, Move } from "@/lib/contracts/game";
import { audienceOf } from "../audience";
import { onDemand } from "../on-demand";
import { useScene } from "../scene";
import { feedEntries } from "./entries";

const Bubble = onDemand(async () => (await import("@/components/chat/bubble")).Bubble);
const Line = memo(LogLine);

const PAGE = 50;

type Props = {
  messages: readonly Message[] | undefined;
  /** For whoever opens the chat to find a message that a day's moves have buried. */
  chatOnly?: boolean;
};

function toneOf({ events }: Move): string | undefined {
  return events.findLast(({ type }) => type === "climbed" || type === "slid" || type === "finished")?.type;
}

/** Moves and chat in one list. The newest is first in the page and lowest on the screen, where the list stays scrolled. */
export function Feed({ messages = [], chatOnly }: Props): ReactElement {
  const t = useTranslations("chat");
  const log = useTranslations("moves.log");
  const scene = useScene();
  const { game, playback, mySeats, you } = scene;
  const [length, setLength] = useState(PAGE);
  const ownOnly = audienceOf(scene) === "pupil";
  const entries = feedEntries(playback.shownMoves, comingsAndGoings(game), messages).filter(
    (entry) => !("seat" in entry) || (!chatOnly && (!ownOnly || mySeats.includes(entry.seat))),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <section aria-label={chatOnly ? t("messages") : t("feed")} tabIndex={0} className="feed">
      {entries.length === 0 && <p className="m-auto text-muted">{chatOnly ? t("silent") : t("empty")}</p>}
      <ol>
        {entries.slice(0, length).map((entry) =>
          "seat" in entry ? (
            <li
              key={keyOfEntry(entry)}
              className="feed-move"
              data-tone={"seq" in entry ? toneOf(entry) : undefined}
              data-in-dock={entry === playback.latest && game.status === "playing" && !game.paused}
            >
              <Line entry={entry} seats={game.seats} me={you} />
            </li>
          ) : (
            <li key={entry.id}>
              <Bubble message={entry} reportable />
            </li>
          ),
        )}
      </ol>
      {entries.length > length && (
        <button type="button" className="link min-h-11 shrink-0" onClick={() => setLength(length * 3)}>
          {log("earlier")}
        </button>
      )}
    </section>
  );
}
