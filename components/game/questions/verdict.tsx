import { CircleCheck, Lightbulb, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { Name, tags } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { useSpeech } from "@/lib/client/speech";
import type { Answered } from "@/lib/contracts/questions";

const PRAISE_MS = 2500;

type Props = { answered: Answered; readAloud: boolean; onClose: () => void };

/** Praise goes by itself. The answer to a missed card stays until it has been read. */
export function Verdict({ answered, readAloud, onClose }: Props): ReactElement {
  const { prompt, given, right, answers, onlyAccents, answerLanguage } = answered;
  const t = useTranslations("questions");
  const common = useTranslations("common");
  const { speak } = useSpeech(answerLanguage);
  const [answer] = answers;
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const timer = right ? setTimeout(close, PRAISE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [right]);
  const spoken =
    readAloud && !right && answer && (answerLanguage ? answer : t.markup("answerIs", { answer, n: String }));
  useEffect(() => void (spoken && speak(spoken)), [spoken, speak]);

  const Icon = right ? CircleCheck : Lightbulb;
  return (
    <div
      role="status"
      className={`flex items-center gap-3 rounded-control ps-3 motion-safe:animate-pop-in ${right ? "bg-good-soft" : "bg-note-soft"}`}
    >
      <Icon className="size-7 shrink-0" />
      <div className="min-w-0 grow py-2 wrap-anywhere">
        <p className={right ? "font-display text-xl" : "text-sm"}>
          {t(right ? "right" : onlyAccents ? "onlyAccents" : "missed")}
        </p>
        {!right && answer && (
          <>
            <p className="line-clamp-2 text-sm">
              <Name>{prompt}</Name>
            </p>
            {onlyAccents && given && <p className="text-sm">{t.rich("youSaid", { given, ...tags })}</p>}
            <p className="font-bold text-lg leading-tight">{t.rich("answerIs", { answer, ...tags })}</p>
          </>
        )}
      </div>
      <Button variant="quiet" size="icon" aria-label={common("close")} onClick={onClose}>
        <X />
      </Button>
    </div>
  );
}
