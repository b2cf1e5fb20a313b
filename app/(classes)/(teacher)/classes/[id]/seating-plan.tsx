import { CornerDownLeft, Shuffle } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { paintOf } from "@/components/classes/name-grid";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { byTablet } from "@/lib/classes/deal";
import type { Pupil } from "@/lib/contracts/classes";
import { lessonLimits } from "@/lib/contracts/groups";

type Props = { tables: Pupil[][]; onChange: (tables: Pupil[][]) => void; onShuffle: () => void };

/** Dealing by hand: tap a name, then the table that it goes to. Two who share a tablet move together. */
export function SeatingPlan({ tables, onChange, onShuffle }: Props): ReactElement {
  const t = useTranslations("classes");
  const [lifted, setLifted] = useState<string | null>(null);
  const moving = tables.flat().filter(({ tablet }) => tablet === lifted);
  const shown = moving.length > 0 ? [...tables, []] : tables;

  function moveTo(target: number): void {
    const moved = shown.map((table, index) => [
      ...table.filter(({ tablet }) => tablet !== lifted),
      ...(index === target ? moving : []),
    ]);
    onChange(moved.filter(({ length }) => length > 0));
    setLifted(null);
  }

  return (
    <div className="space-y-2">
      <p className="text-muted">{t("plan.hint")}</p>
      <ol className="grid gap-2 min-[26rem]:grid-cols-2">
        {shown.map((table, index) => {
          const number = index + 1;
          const isOpen =
            moving[0] && !table.includes(moving[0]) && table.length + moving.length <= lessonLimits.largestTable;
          return (
            <li key={number} aria-label={t("table", { number })} className="min-w-0 rounded-control bg-sunk p-2">
              <div className="mb-1 flex min-h-11 items-center justify-between gap-1 ps-1">
                <span className="font-display font-semibold">{t("table", { number })}</span>
                {isOpen && (
                  <Button size="icon" aria-label={t("plan.moveTo", { number })} onClick={() => moveTo(index)}>
                    <CornerDownLeft className="rtl:-scale-x-100" />
                  </Button>
                )}
              </div>
              <div className="flex flex-wrap gap-1.5">
                {byTablet(table).map(
                  ([pupil, other]) =>
                    pupil && (
                      <button
                        key={pupil.id}
                        type="button"
                        aria-pressed={pupil.tablet === lifted}
                        onClick={() => setLifted(pupil.tablet === lifted ? null : pupil.tablet)}
                        className={`min-h-11 min-w-11 rounded-control border-2 border-edge px-2 font-bold aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-paper ${paintOf(pupil)}`}
                      >
                        <Name>{other ? `${pupil.name} + ${other.name}` : pupil.name}</Name>
                      </button>
                    ),
                )}
              </div>
            </li>
          );
        })}
      </ol>
      <Button variant="quiet" size="small" onClick={onShuffle}>
        <Shuffle /> {t("plan.shuffle")}
      </Button>
    </div>
  );
}
