import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactElement, useOptimistic, useState } from "react";
import { Estimate } from "@/app/(site)/new/estimate";
import { GameSection } from "@/app/(site)/new/game-section";
import { PaceDetails } from "@/app/(site)/new/pace-section";
import { QuestionsSection } from "@/app/(site)/new/questions-section";
import { type BoardChoices, inputOf, type Settings, settingsOf } from "@/app/(site)/new/settings";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import { countTables, dealInto } from "@/lib/classes/deal";
import type { LessonSettings, Pupil } from "@/lib/contracts/classes";
import { defaultLesson, lessonLimits } from "@/lib/contracts/groups";
import { MINUTE } from "@/lib/contracts/limits";
import type { DeckSummary } from "@/lib/decks/deck";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { formatDuration } from "@/lib/i18n/duration";
import { seededRandom } from "@/lib/odds/random";
import { changeClassAction, startLessonAction } from "../actions";
import { useClassroom } from "./class-context";
import { SeatingPlan } from "./seating-plan";

const { min, max } = lessonLimits.tableSize;
const tableSizes = Array.from({ length: max - min + 1 }, (_, index) => min + index);
const usualMinutes = [5, 10, 15, 20, 25, 30, 40, 45, 60, 90];
const firstLesson: LessonSettings = { ...defaultLesson, deck: null, board: presetBoards.classic, rules: defaultRules };

function ChatSwitch(): ReactElement {
  const t = useTranslations("classes.switches.chatOn");
  const { schoolClass, classId, show } = useClassroom();
  const [on, setOn] = useOptimistic(schoolClass.chatOn);
  const { run, error } = useAction();
  return (
    <Switch
      label={t("label")}
      hint={t("hint")}
      checked={on}
      error={error}
      onChange={({ target: { checked } }) =>
        run(() => {
          setOn(checked);
          return show(changeClassAction({ classId, chatOn: checked }));
        })
      }
    />
  );
}

/** The teacher's moves so far, as pupils' ids, and the seed that deals everyone else. */
type Plan = { placed: string[][]; seed: number };

function newPlan(): Plan {
  return { placed: [], seed: Math.floor(Math.random() * 2 ** 31) };
}

/** Pupils come and go while the plan is being made. */
function tablesOf({ placed, seed }: Plan, present: Pupil[], tableSize: number): Pupil[][] {
  const kept = placed.map((ids) => ids.flatMap((id) => present.filter((pupil) => pupil.id === id)));
  const rest = present.filter(({ id }) => !placed.flat().includes(id));
  const count = Math.max(kept.length, countTables(present.length, tableSize));
  return dealInto(
    Array.from({ length: count }, (_, index) => kept[index] ?? []),
    rest,
    seededRandom(seed),
  );
}

/** `deck` is the one to start with. */
export type LessonChoices = { boards: BoardChoices; decks: DeckSummary[]; deck: string | null };

export function LessonForm({ boards, decks, deck }: LessonChoices): ReactElement {
  const t = useTranslations("classes.lesson");
  const locale = useLocale();
  const router = useRouter();
  const { schoolClass, classId } = useClassroom();
  const last = schoolClass.lastSettings ?? firstLesson;
  const [tableSize, setTableSize] = useState(last.tableSize);
  const [minutes, setMinutes] = useState(last.minutes);
  const [settings, setSettings] = useState(() => settingsOf({ ...last, deck, name: null, pace: null }));
  const [plan, setPlan] = useState<Plan | null>(null);
  const present = schoolClass.pupils.filter(({ tablet }) => tablet);
  const tables = plan && tablesOf(plan, present, tableSize);
  const chosen = { settings, onChange: (change: Partial<Settings>) => setSettings({ ...settings, ...change }) };
  const lengths = [...new Set([...usualMinutes, last.minutes ?? defaultLesson.minutes])].sort((a, b) => a - b);

  const form = useForm(
    (_, attempt) => {
      const byHand = tables?.map((table) => table.map(({ id }) => id));
      return startLessonAction(
        { ...inputOf(settings, tableSize), classId, tableSize, minutes, tables: byHand },
        attempt,
      );
    },
    ({ id }) => router.push(`/lessons/${id}`),
  );

  return (
    <Card title={t("title")}>
      <form {...form.props} className="grid grid-cols-[minmax(0,1fr)] gap-3">
        <QuestionsSection {...chosen} decks={decks} classId={classId} />
        <div className="grid items-end gap-3 min-[23rem]:grid-cols-2">
          <Select
            label={t("tableSize")}
            value={tableSize}
            onChange={({ target }) => {
              setTableSize(Number(target.value));
              setPlan(plan && newPlan());
            }}
          >
            {tableSizes.map((size) => (
              <option key={size}>{size}</option>
            ))}
          </Select>
          <Select
            label={t("length")}
            value={minutes ?? ""}
            onChange={({ target }) => setMinutes(Number(target.value) || null)}
          >
            {lengths.map((length) => (
              <option key={length} value={length}>
                {formatDuration(locale, length * MINUTE)}
              </option>
            ))}
            <option value="">{t("noEnd")}</option>
          </Select>
        </div>
        <Switch
          label={t("byHand")}
          checked={plan !== null}
          onChange={({ target }) => setPlan(target.checked ? newPlan() : null)}
        />
        {plan && tables && (
          <SeatingPlan
            tables={tables}
            onChange={(moved) => setPlan({ ...plan, placed: moved.map((table) => table.map(({ id }) => id)) })}
            onShuffle={() => setPlan(newPlan())}
          />
        )}
        <div className="divide-y-2 divide-line border-line border-y-2">
          <GameSection {...chosen} boards={boards} nameless />
          <PaceDetails {...chosen} players={tableSize} />
        </div>
        <ChatSwitch />
        <Estimate settings={settings} players={tableSize} />
        <div data-dock className="bottom-0 z-30 grid gap-1 bg-card py-2 [@media(min-height:560px)]:sticky">
          <Notice tone="error">{form.error}</Notice>
          <Button type="submit" variant="accent" size="large" pending={form.pending}>
            <Play className="rtl:-scale-x-100" /> {t("start")}
          </Button>
          <p className="pt-1 text-center text-muted">
            {present.length === 0
              ? t("nobody")
              : t("outcome", {
                  pupils: present.length,
                  tables: tables?.length ?? countTables(present.length, tableSize),
                })}
          </p>
        </div>
      </form>
    </Card>
  );
}
