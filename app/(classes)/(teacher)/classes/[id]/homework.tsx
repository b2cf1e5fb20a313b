import { House, Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { BoardSection } from "@/app/(site)/new/board-section";
import { type BoardChoices, usualSettings } from "@/app/(site)/new/settings";
import { DeckPicker } from "@/components/decks/deck-picker";
import { DeckTitle } from "@/components/decks/deck-title";
import { Button, ButtonLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { LocalTime } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import { useForm } from "@/components/ui/use-form";
import { useHydrated } from "@/components/ui/use-hydrated";
import { homeworkLimits } from "@/lib/contracts/groups";
import type { DeckSummary } from "@/lib/decks/deck";
import { setHomeworkAction } from "../actions";
import { useClassroom } from "./class-context";

const USUAL_DAYS = 7;

/** `deck` is the one to start with. */
type Choices = { boards: BoardChoices; decks: DeckSummary[]; deck: string | null };

/** A day in the teacher's own time zone, as a date field takes it. */
function daysFromNow(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

function HomeworkForm({ boards, decks, deck, onDone }: Choices & { onDone: () => void }): ReactElement {
  const t = useTranslations("classes.homework");
  const { classId, show } = useClassroom();
  const [settings, setSettings] = useState({ ...usualSettings(), deck });
  const form = useForm(({ dueAt: day }, attempt) => {
    const dueAt = new Date(`${day}T23:59:59`).toISOString();
    const { board, houseRules: rules, deck: chosen } = settings;
    return show(setHomeworkAction({ classId, deck: chosen ?? "", board, rules, dueAt }, attempt));
  }, onDone);
  return (
    <form {...form.props} className="grid grid-cols-[minmax(0,1fr)] gap-3">
      <DeckPicker
        decks={decks}
        value={settings.deck}
        onChange={(id) => setSettings({ ...settings, deck: id })}
        classId={classId}
      />
      <Field
        name="dueAt"
        type="date"
        required
        label={t("due")}
        defaultValue={daysFromNow(USUAL_DAYS)}
        min={daysFromNow(0)}
        max={daysFromNow(homeworkLimits.days - 2)}
        error={form.errorFor("dueAt")}
      />
      <BoardSection
        boards={boards}
        settings={settings}
        onChange={(change) => setSettings({ ...settings, ...change })}
      />
      <FormEnd form={form} variant="accent">
        {t("set")}
      </FormEnd>
    </form>
  );
}

/** `wanted` opens the form at once, for a teacher who has come from a report to set its misses. */
export function Homework({
  wanted,
  className,
  ...choices
}: Choices & { wanted: boolean; className: string }): ReactElement {
  const t = useTranslations("classes");
  const { classId, schoolClass } = useClassroom();
  const { homework, pupils } = schoolClass;
  const [setting, setSetting] = useState(wanted);
  const hydrated = useHydrated();

  function close(): void {
    setSetting(false);
    // Else reloading the page would offer the same homework again.
    if (wanted) history.replaceState(null, "", location.pathname);
  }

  return (
    <Panel title={t("homework.title")} className={className}>
      {homework.length === 0 && <p className="mb-3 text-muted">{t("homework.lead")}</p>}
      <ul className="mb-3 max-h-72 divide-y-2 divide-line overflow-y-auto empty:hidden">
        {homework.map(({ id, deck, dueAt, open, finished }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-3 p-1">
            <div className="min-w-0">
              <p className="font-bold">
                <DeckTitle deck={deck} />
              </p>
              <p className="text-muted text-sm">
                {t.rich(open ? "homework.dueOn" : "homework.closedOn", {
                  date: () => <LocalTime at={dueAt} format="date" />,
                })}
                {" · "}
                {t("homework.finished", { finished, count: pupils.length })}
              </p>
            </div>
            <ButtonLink href={`/lessons/${id}/report`} size="small">
              {t("projector.report")}
            </ButtonLink>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-3">
        <Button size="small" onClick={() => setSetting(true)}>
          <House /> {t("homework.set")}
        </Button>
        {homework.length > 0 && (
          <ButtonLink href={`/classes/${classId}/slips`} size="small">
            <Printer /> {t("slips.print")}
          </ButtonLink>
        )}
      </div>
      <Dialog open={setting && hydrated} onClose={close} title={t("homework.set")}>
        <HomeworkForm {...choices} onDone={close} />
      </Dialog>
    </Panel>
  );
}
