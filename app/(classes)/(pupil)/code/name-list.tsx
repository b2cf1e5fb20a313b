"use client";

import { Check, Lock, RotateCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { byName, nameGridStyle, paintOf } from "@/components/classes/name-grid";
import { Name, tags } from "@/components/i18n/tags";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import type { Roster } from "@/lib/contracts/classes";
import { lessonLimits } from "@/lib/contracts/groups";
import { leaveClassAction, takeNamesAction } from "../actions";

/** One tap is all it takes, or two for two who share a tablet. */
export function NameList({ code, roster }: { code: string; roster: Roster }): ReactElement {
  const t = useTranslations("groups.names");
  const router = useRouter();
  const pupils = byName(roster.pupils, useLocale());
  const { run, pending, error } = useAction();
  const [sharing, setSharing] = useState(false);
  const [picked, setPicked] = useState<string[]>([]);
  const mine = pupils.filter(({ state }) => state === "mine");
  const isFull = mine.length >= lessonLimits.pupilsPerTablet;

  function tap(id: string): void {
    if (pending) return;
    const pupilIds = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
    setPicked(pupilIds);
    if (pupilIds.length < (sharing ? lessonLimits.pupilsPerTablet : 1)) return;
    run(
      async (attempt) => {
        const taken = await takeNamesAction({ code, pupilIds }, attempt).finally(() => setPicked([]));
        if (!taken.ok) router.refresh();
        return taken;
      },
      (tablet) => {
        const tapped = pupils.find((pupil) => pupil.id === id)?.name;
        const gameId = tablet?.tables.find(({ name }) => name === tapped)?.gameId;
        router.replace(gameId ? `/games/${gameId}` : "/pupil");
      },
    );
  }

  if (roster.locked && pupils.length === 0) {
    const again = (
      <Button variant="accent" onClick={router.refresh}>
        <RotateCw /> {t("again")}
      </Button>
    );
    return (
      <EmptyState heading="h1" icon={<Lock />} title={t.rich("locked", { name: roster.name, ...tags })} action={again}>
        {t("askTeacher")}
      </EmptyState>
    );
  }

  const step =
    isFull || (mine.length === pupils.length && roster.locked)
      ? "in"
      : mine.length + picked.length > 0 && (sharing || !pending)
        ? "second"
        : "first";
  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-2">
        <div className="min-w-0">
          <Name className="font-display font-semibold text-muted text-xl">{roster.name}</Name>
          <h1 aria-live="polite" className="text-3xl sm:text-4xl">
            {t(`steps.${step}`)}
          </h1>
        </div>
        {mine.length === 0 ? (
          <Switch
            label={t("sharing")}
            checked={sharing}
            onChange={({ target }) => {
              setSharing(target.checked);
              setPicked([]);
            }}
          />
        ) : (
          <div className="flex flex-wrap gap-3">
            <Button
              onClick={() =>
                run(
                  () => leaveClassAction({}),
                  () => location.reload(),
                )
              }
            >
              {t("notMe", { count: mine.length })}
            </Button>
            <ButtonLink href="/pupil" replace variant="accent">
              {t("carryOn")}
            </ButtonLink>
          </div>
        )}
      </div>
      <Notice tone="error" className="sticky top-2 z-10">
        {error}
      </Notice>
      <ul className={nameGridStyle}>
        {pupils.map((pupil) => {
          const chosen = pupil.state === "mine" || picked.includes(pupil.id);
          const look = pupil.state === "taken" ? "border-line border-dashed text-muted" : `pressable ${paintOf(pupil)}`;
          return (
            <li key={pupil.id}>
              {/* A name that was taken may have been freed since, so it can still be tried. */}
              <button
                type="button"
                aria-pressed={chosen}
                disabled={pupil.state === "mine" || isFull}
                onClick={() => tap(pupil.id)}
                className={`flex size-full min-h-16 items-center justify-center gap-1.5 rounded-control border-2 px-2 font-display font-semibold text-xl leading-tight [--lip:var(--color-edge)] ${look} ${chosen ? "border-good outline-2 outline-good" : "border-edge"}`}
              >
                {chosen && <Check className="text-good" />}
                <Name className="wrap-anywhere min-w-0">{pupil.name}</Name>
                {pupil.state === "taken" && <span className="sr-only">{t("taken")}</span>}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
