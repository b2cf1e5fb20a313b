import { VolumeX, X } from "lucide-react";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import { whoIs } from "@/components/board/words/describe-move";
import { useDescribeMove } from "@/components/board/words/move-sentence";
import { usePlainName } from "@/components/i18n/use-plain-name";
import { Button } from "@/components/ui/button";
import { setSwitch, useSwitch } from "@/lib/client/device-switch";
import { useSpeech, wakeSpeech } from "@/lib/client/speech";
import { useScene } from "../scene";
import { isByPerson, labelReached } from "./landing";

/** Whose turn it is, or who has won. Null when the situation needs no word. */
function usePrompt(): string | null {
  const t = useTranslations("game");
  const format = useFormatter();
  const { game, situation, you } = useScene();
  const plainName = usePlainName();
  const { outcome } = game;
  if (situation.kind === "finished" && outcome && outcome.kind !== "called-off") {
    if (outcome.kind !== "won") return t(`outcome.${outcome.kind}`);
    const names = outcome.winners.map((seat) => plainName(game.seats[seat]?.name ?? ""));
    return t.markup("winners", { count: names.length, who: () => format.list(names) });
  }
  const [seat, ...others] =
    situation.kind === "waiting"
      ? situation.seats
      : situation.kind === "roll" || situation.kind === "choose"
        ? [situation.seat]
        : [];
  // A bot has rolled before its name is out.
  if (!seat || others.length > 0 || seat.kind === "bot") return null;
  const key = seat.waiting.kind === "roll" ? "turn" : seat.waiting.kind;
  return t.markup(`headline.${key}`, { ...whoIs(seat.seat, game.seats, you), n: plainName });
}

/** Speaks each move as it is shown, and then whose turn it is. It shows something only if it has no voice. */
export function ReadAloud(): ReactElement | null {
  const t = useTranslations("children");
  const common = useTranslations("common");
  const { game, playback, situation, you } = useScene();
  const { speak, voiceless } = useSpeech();
  const describeMove = useDescribeMove();
  const prompt = usePrompt();
  const { latest } = playback;
  const spokenSeq = useRef(latest?.seq);
  const toldKey = `no-voice-told:v1:${useLocale()}`;
  const dismissed = useSwitch(toldKey);

  const tellMove = useEffectEvent((): void => {
    if (!latest || latest.seq === spokenSeq.current) return;
    spokenSeq.current = latest.seq;
    if (situation.kind === "catching-up") return;
    const label = isByPerson(game, latest) ? labelReached(game, latest) : undefined;
    const words = describeMove(latest, game.seats, you);
    // Moves can come faster than words. One may wait its turn, and more than that would fall behind the board.
    speak(label ? `${words} ${label.text}` : words, { now: window.speechSynthesis?.pending });
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new move is the occasion
  useEffect(() => tellMove(), [latest?.seq]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same words are due again after each move
  useEffect(() => void (prompt && speak(prompt)), [prompt, speak, latest?.seq]);
  useEffect(() => {
    addEventListener("click", wakeSpeech, { capture: true, once: true });
    return () => {
      removeEventListener("click", wakeSpeech, { capture: true });
      window.speechSynthesis?.cancel();
    };
  }, []);

  if (!voiceless || dismissed) return null;
  return (
    <div role="status" className="flex items-center gap-2 rounded-control bg-note-soft ps-3 text-sm leading-tight">
      <VolumeX className="size-5" />
      <p className="grow py-1.5">{t("noVoice")}</p>
      <Button variant="quiet" size="icon" aria-label={common("close")} onClick={() => setSwitch(toldKey, true)}>
        <X />
      </Button>
    </div>
  );
}
