import { Check, MessageCircle, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import type { Card } from "@/lib/decks/deck";

const PAGE = 30;
const chip = "flex min-w-0 items-center gap-1 rounded-xl px-2.5 py-0.5 [&_.lucide]:size-4";

/** A deck's cards with their answers. */
export function CardList({ cards, className = "" }: { cards: readonly Card[]; className?: string }): ReactElement {
  const t = useTranslations("decks");
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <ol aria-label={t("cardList")} className={`grid gap-x-8 ${className}`}>
        {cards.slice(0, showsAll ? undefined : PAGE).map(({ prompt, right, wrong }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a card is known by its place, and two may be alike
          <li key={at} className="flex min-w-0 gap-3 border-line border-b-2 py-2">
            <span className="h-fit w-8 shrink-0 rounded-full bg-sunk text-center text-muted text-xs leading-6">
              {at + 1}
            </span>
            <div className="flex min-w-0 grow flex-wrap items-start justify-between gap-x-4 gap-y-1">
              <Name className="min-w-0 font-bold">{prompt}</Name>
              <div className={`flex min-w-0 flex-wrap gap-1.5 ${wrong.length > 0 ? "basis-full" : ""}`}>
                {right.map((answer) => (
                  <span key={answer} className={`${chip} bg-good-soft font-bold`}>
                    <Check role="img" aria-label={t("right")} className="text-good" />
                    <Name className="min-w-0">{answer}</Name>
                  </span>
                ))}
                {wrong.map((answer) => (
                  <span key={answer} className={`${chip} bg-sunk text-muted`}>
                    <X role="img" aria-label={t("wrong")} />
                    <Name className="min-w-0">{answer}</Name>
                  </span>
                ))}
                {right.length === 0 && (
                  <span className={`${chip} bg-note-soft`}>
                    <MessageCircle /> {t("kinds.open")}
                  </span>
                )}
              </div>
            </div>
          </li>
        ))}
      </ol>
      {!showsAll && cards.length > PAGE && (
        <Button size="small" className="mt-3" onClick={() => setShowsAll(true)}>
          {t("showAll", { count: cards.length })}
        </Button>
      )}
    </>
  );
}
