"use client";

import { Check, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useId, useState } from "react";
import { Name, tags } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Mistake, Report } from "@/lib/contracts/classes";
import { acceptAnswerAction } from "./actions";

type Props = { lessonId: string; card: Pick<Report["cards"][number], "card" | "prompt" | "typed">; mistake: Mistake };

/** Something that pupils gave for a card and that was marked wrong, which the teacher may count as right after all. */
export function GivenAnswer({ lessonId, card: { card, prompt, typed }, mistake }: Props): ReactElement {
  const t = useTranslations("report");
  const [router, id] = [useRouter(), useId()];
  const { run, pending, error } = useAction();
  const [deckChanged, setDeckChanged] = useState<boolean>();
  const { text: given, count, reversed, accepted } = mistake;
  const Icon = accepted ? Check : X;
  const toggle = (): unknown =>
    run(
      () => acceptAnswerAction({ lessonId, card, reversed, given, accepted: !accepted }),
      (done) => {
        setDeckChanged(done.deckChanged);
        router.refresh();
      },
    );
  return (
    <li>
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <p id={id} className={`flex min-w-0 gap-1.5 ${accepted ? "font-bold text-good" : ""}`}>
          <Icon className={`mt-1 size-4.5 ${accepted ? "" : "text-danger"}`} />
          <span className="sr-only">{t(accepted ? "results.right" : "results.wrong")}</span>
          <span className="min-w-0">
            <Name>{given}</Name>{" "}
            <span className="whitespace-nowrap font-normal text-muted text-sm">{t("times", { count })}</span>
            {mistake.prompt !== prompt && (
              <span className="block font-normal text-muted text-sm">
                {t.rich("askedAs", { name: mistake.prompt, ...tags })}
              </span>
            )}
          </span>
        </p>
        {typed && (
          <Button
            variant="quiet"
            size="small"
            className="ms-auto text-accent-ink!"
            aria-describedby={id}
            pending={pending}
            onClick={toggle}
          >
            {t(accepted ? "undo" : "accept")}
          </Button>
        )}
      </div>
      <Notice tone="error">{error}</Notice>
      {accepted && deckChanged !== undefined && (
        <Notice tone={deckChanged ? "good" : "info"}>{t(deckChanged ? "deckChanged" : "deckKept")}</Notice>
      )}
    </li>
  );
}
