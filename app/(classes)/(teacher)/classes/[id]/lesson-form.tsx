import { Play } from "lucide-react";
import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactElement, useOptimistic } from "react";
import { startTeamsAction } from "@/app/(classes)/lessons/[id]/actions";
import { Estimate } from "@/app/(site)/new/estimate";
import { GameSection } from "@/app/(site)/new/game-section";
import { PaceDetails } from "@/app/(site)/new/pace-section";
import { AskingChoices } from "@/app/(site)/new/questions-section";
import { type BoardChoices, inputOf, type Settings } from "@/app/(site)/new/settings";
import { DeckPicker } from "@/components/decks/deck-picker";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import { countTables, dealInto } from "@/lib/classes/deal";
import type { Pupil } from "@/lib/contracts/classes";
import { defaultLesson, lessonLimits } from "@/lib/contracts/groups";
import { MINUTE } from "@/lib/contracts/limits";
import type { DeckSummary } from "@/lib/decks/deck";
import { formatDuration } from "@/lib/i18n/duration";
import { seededRandom } from "@/lib/odds/random";
import { changeClassAction, startLessonAction } from "../actions";
import { useClassroom } from "./class-context";
import { type Choices, type Plan, useLessonChoices, withDeck } from "./lesson-choices";
import { SeatingPlan } from "./seating-plan";

const { min, max } = lessonLimits.tableSize;
const tableSizes = Array.from({ length: max - min + 1 }, (_, index) => min + index);
const usualMinutes = [5, 10, 15, 20, 25, 30, 40, 45, 60, 90];
const USUAL_TEAMS = 4;

const QuestionCount = dynamic(async () => (await import("./question-count")).QuestionCount, { ssr: false });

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

type SeatingProps = { choices: Choices; choose: (change: Partial<Choices>) => void; tables: Pupil[][] | null };

function Seating({ choices: { tableSize, plan }, choose, tables }: SeatingProps): ReactElement {
  const t = useTranslations("classes.lesson");
  return (
    <>
      <Select
        label={t("tableSize")}
        value={tableSize}
        onChange={({ target }) => choose({ tableSize: Number(target.value), plan: plan && newPlan() })}
      >
        {tableSizes.map((size) => (
          <option key={size}>{size}</option>
        ))}
      </Select>
      <Switch
        label={t("byHand")}
        checked={plan !== null}
        onChange={({ target }) => choose({ plan: target.checked ? newPlan() : null })}
      />
      {plan && tables && (
        <SeatingPlan
          tables={tables}
          onChange={(moved) => choose({ plan: { ...plan, placed: moved.map((table) => table.map(({ id }) => id)) } })}
          onShuffle={() => choose({ plan: newPlan() })}
        />
      )}
      <ChatSwitch />
    </>
  );
}

/** `deck` is the one to start with. */
export type LessonChoices = { boards: BoardChoices; decks: DeckSummary[]; deck: string | null };

export function LessonForm({ boards, decks, deck }: LessonChoices): ReactElement {
  const t = useTranslations("classes.lesson");
  const locale = useLocale();
  const router = useRouter();
  const { schoolClass, classId } = useClassroom();
  const { choices, choose, forget } = useLessonChoices(classId, schoolClass.lastSettings, deck);
  const { tableSize, minutes, settings, plan, teams } = choices;
  const present = schoolClass.pupils.filter(({ tablet }) => tablet);
  const tables = plan && tablesOf(plan, present, tableSize);
  const chosen = {
    settings,
    onChange: (change: Partial<Settings>) => choose({ settings: { ...settings, ...change } }),
  };
  const lengths = [...new Set([...usualMinutes, minutes ?? defaultLesson.minutes])].sort((a, b) => a - b);

  const form = useForm(
    (_, attempt) => {
      const lesson = { ...inputOf(settings, tableSize), classId, tableSize, minutes };
      if (!teams)
        return startLessonAction({ ...lesson, tables: tables?.map((table) => table.map(({ id }) => id)) }, attempt);
      const names = Array.from({ length: teams }, (_, index) => t("team", { number: index + 1 }));
      return startTeamsAction({ ...lesson, teams: names }, attempt);
    },
    ({ id }) => {
      forget();
      router.push(teams ? `/lessons/${id}?board` : `/lessons/${id}`);
    },
  );

  function outcome(): string {
    if (teams) return t("teamsOutcome", { teams });
    if (present.length === 0) return t("nobody");
    return t("outcome", { pupils: present.length, tables: tables?.length ?? countTables(present.length, tableSize) });
  }

  return (
    <Panel title={t("title")}>
      <form {...form.props} className="grid grid-cols-[minmax(0,1fr)] gap-3">
        <DeckPicker
          classId={classId}
          decks={decks}
          value={settings.deck}
          onChange={(id) => choose({ settings: withDeck(settings, id) })}
        />
        <Select
          label={t("length")}
          value={minutes ?? ""}
          onChange={({ target }) => choose({ minutes: Number(target.value) || null })}
        >
          {lengths.map((length) => (
            <option key={length} value={length}>
              {formatDuration(locale, length * MINUTE)}
            </option>
          ))}
          <option value="">{t("noEnd")}</option>
        </Select>
        {settings.deck && !teams && <QuestionCount choices={choices} />}
        <Disclosure title={t("more")} summary={t("moreSummary")}>
          <Switch
            label={t("noDevices")}
            hint={t("noDevicesHint")}
            checked={teams !== null}
            onChange={({ target }) => choose({ teams: target.checked ? USUAL_TEAMS : null })}
          />
          {teams ? (
            <Select label={t("teams")} value={teams} onChange={({ target }) => choose({ teams: Number(target.value) })}>
              {tableSizes.map((count) => (
                <option key={count}>{count}</option>
              ))}
            </Select>
          ) : (
            <Seating {...{ choices, choose, tables }} />
          )}
          {settings.deck && <AskingChoices {...chosen} />}
          <div className="divide-y-2 divide-line border-line border-y-2">
            <GameSection {...chosen} boards={boards} nameless />
            {!teams && <PaceDetails {...chosen} players={tableSize} />}
          </div>
          {!teams && <Estimate settings={settings} players={tableSize} />}
        </Disclosure>
        <div data-dock className="bottom-0 z-30 grid gap-1 bg-card py-2 [@media(min-height:560px)]:[[open]+&]:sticky">
          <Notice tone="error">{form.error}</Notice>
          <Button type="submit" variant="accent" size="large" pending={form.pending}>
            <Play className="rtl:-scale-x-100" /> {t("start")}
          </Button>
          <p className="pt-1 text-center text-muted">{outcome()}</p>
        </div>
      </form>
    </Panel>
  );
}
