import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import { Name, tags } from "@/components/i18n/tags";
import { Notice } from "@/components/ui/notice";
import { panelStyle } from "@/components/ui/panel";
import { useAction } from "@/components/ui/use-action";
import { answersQuery } from "@/lib/client/answers-query";
import { wakeSpeech } from "@/lib/client/speech";
import { takeUpdate } from "@/lib/client/updates";
import type { Seat } from "@/lib/contracts/game";
import type { Answered, Question } from "@/lib/contracts/questions";
import { MOST_WRONG_IN_A_ROW } from "@/lib/engine/game";
import { useHelpers } from "../children/use-helpers";
import { useActor, useScene } from "../scene";
import { QuestionCard } from "./question-card";
import { Verdict } from "./verdict";

/** `key` names the roll that it was about, and `seq` is how far the game had come by then. */
type Told = { key: string; seq: number; answered: Answered };

type AskingProps = {
  seat: Seat;
  question: Question;
  readAloud: boolean;
  onAnswered: (answered: Answered, seq: number) => void;
};

function Asking({ seat: { seat, rolls: n }, onAnswered, ...card }: AskingProps): ReactElement {
  const client = useQueryClient();
  const { game } = useScene();
  const { actions } = useActor();
  const { run, pending, error } = useAction();
  return (
    <QuestionCard
      {...card}
      numeric={Boolean(game.deck?.builtIn)}
      pending={pending}
      error={error}
      onAnswer={(answer) =>
        run(async () => {
          const reply = await actions.answer({ gameId: game.id, seat, n, answer });
          // Not after the call: the stream may have closed this question by now.
          if (reply.ok) {
            onAnswered(reply.value.answered, reply.value.game.lastSeq);
            takeUpdate(client, reply.value);
          }
          return reply;
        })
      }
    />
  );
}

/** What to say about the viewer's last answer. Without the reply, as after a deadline, a missed card's is fetched. */
function useLastVerdict(replied: Told | null): Told | null {
  const { game, playback, mySeats } = useScene();
  const [openedAt] = useState(playback.shownSeq);
  const last = playback.shownMoves.findLast(({ seat, prompt }) => prompt !== undefined && mySeats.includes(seat));
  const seq = last && !last.right && last.seq > (replied?.seq ?? openedAt) ? last.seq : 0;
  const { data } = useQuery({ ...answersQuery(game.id, seq), enabled: seq > 0 });
  const answered = data?.find((answer) => answer.seq === seq);
  return answered ? { key: String(seq), seq, answered } : replied;
}

/** The viewer's question or how it went, and else the one that the table is waiting on. */
export function Questions({ tumbling }: { tumbling: boolean }): ReactElement | null {
  const t = useTranslations("questions");
  const { game, situation, additions } = useScene();
  const readAloud = useHelpers(game.rules).readAloud.on;
  const [replied, setReplied] = useState<Told | null>(null);
  const [closed, setClosed] = useState<string>();
  const verdict = useLastVerdict(replied);
  useEffect(() => {
    addEventListener("click", wakeSpeech, { capture: true, once: true });
    return () => removeEventListener("click", wakeSpeech, { capture: true });
  }, []);

  const mine = situation.kind === "choose" && !tumbling ? situation.seat : null;
  if (mine?.question) {
    const key = `${mine.seat}/${mine.rolls}`;
    if (verdict && verdict.key !== closed && verdict.key !== key) setClosed(verdict.key);
    if (additions?.Question) return <additions.Question key={key} seat={mine} question={mine.question} />;
    const onAnswered = (answered: Answered, seq: number): void => setReplied({ key, seq, answered });
    return <Asking key={key} seat={mine} question={mine.question} {...{ readAloud, onAnswered }} />;
  }
  const [other, ...more] = situation.kind === "waiting" ? situation.seats : [];
  const stuck =
    situation.kind === "finished" &&
    game.seats.every((seat) => seat.resigned || seat.wrongInARow >= MOST_WRONG_IN_A_ROW);
  return (
    <>
      {verdict && verdict.key !== closed && (
        <Verdict
          key={verdict.key}
          answered={verdict.answered}
          readAloud={readAloud}
          onClose={() => setClosed(verdict.key)}
        />
      )}
      {other?.question && !other.question.listen && more.length === 0 && (
        <div className={`${panelStyle} px-3 py-2 text-center`}>
          <p className="text-muted text-sm">{t.rich("askedOf", { name: other.name, ...tags })}</p>
          <p className="line-clamp-4 font-display text-xl wrap-anywhere">
            <Name>{other.question.prompt}</Name>
          </p>
        </div>
      )}
      {stuck && <Notice>{t("stuck")}</Notice>}
    </>
  );
}
