import { Check, Eraser, QrCode, Trash2, UserPlus, Users } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { byName, paintOf } from "@/components/classes/name-grid";
import { Name, tags } from "@/components/i18n/tags";
import { Button, ButtonLink } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import { FormEnd } from "@/components/ui/form-end";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { RenameForm } from "@/components/ui/rename-form";
import { Select } from "@/components/ui/select";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import type { ClassSummary, Pupil } from "@/lib/contracts/classes";
import { addPupilsAction, freeNamesAction, movePupilAction, removePupilAction, renamePupilAction } from "../actions";
import { NamesField, useNamesList } from "../names-field";
import { useClassroom } from "./class-context";

function AddNames({ onDone }: { onDone: () => void }): ReactElement {
  const t = useTranslations("common");
  const { classId, show } = useClassroom();
  const list = useNamesList(`class-names:${classId}`);
  const form = useForm(
    (_, attempt) => show(addPupilsAction({ classId, names: list.names }, attempt)),
    () => {
      list.source.setText(null);
      onDone();
    },
  );
  return (
    <form {...form.props} className="grid gap-4">
      <NamesField list={list} error={form.errorFor("names")} />
      <FormEnd form={form} variant="accent">
        {t("add")}
      </FormEnd>
    </form>
  );
}

type DetailsProps = { pupil: Pupil; otherClasses: ClassSummary[]; onDone: () => void };

function MoveForm({ pupil, otherClasses, onDone }: DetailsProps): ReactElement {
  const t = useTranslations("classes.pupils");
  const { classId, show } = useClassroom();
  const form = useForm(
    ({ toClassId = "" }) => show(movePupilAction({ classId, pupilId: pupil.id, toClassId })),
    onDone,
  );
  return (
    <form {...form.props} className="grid grid-cols-[minmax(0,1fr)] gap-3 border-line border-t-2 pt-4">
      <Select name="toClassId" label={t("moveTo")}>
        {otherClasses.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <FormEnd form={form}>{t("move")}</FormEnd>
    </form>
  );
}

function PupilDetails({ pupil, otherClasses, onDone }: DetailsProps): ReactElement {
  const t = useTranslations("classes.pupils");
  const { schoolClass, classId, show } = useClassroom();
  const { run, pending, error } = useAction();
  const [removing, setRemoving] = useState(false);
  const who = { classId, pupilId: pupil.id };
  return (
    <div className="grid gap-4">
      {pupil.tablet && (
        <div className="grid gap-2 border-line border-b-2 pb-4">
          <Button variant="accent" pending={pending} onClick={() => run(() => show(freeNamesAction(who)), onDone)}>
            <Eraser /> {t("free")}
          </Button>
          <Notice tone="error">{error}</Notice>
          <p className="text-muted text-sm">{t("freeHint")}</p>
        </div>
      )}
      <RenameForm
        label={t("name")}
        name={pupil.name}
        rename={(name) => show(renamePupilAction({ ...who, name }))}
        onDone={onDone}
      />
      {otherClasses.length > 0 && <MoveForm pupil={pupil} otherClasses={otherClasses} onDone={onDone} />}
      {schoolClass.homework.length > 0 && (
        <ButtonLink href={`/classes/${classId}/slips?pupil=${pupil.id}`} variant="quiet">
          <QrCode /> {t("slip")}
        </ButtonLink>
      )}
      <Button variant="quiet" className="text-danger!" onClick={() => setRemoving(true)}>
        <Trash2 /> {t("remove")}
      </Button>
      <ConfirmDialog
        open={removing}
        onClose={() => setRemoving(false)}
        title={t("remove")}
        confirm={t("remove")}
        action={() => show(removePupilAction(who))}
      >
        {t.rich("removeWords", { name: pupil.name, ...tags })}
      </ConfirmDialog>
    </div>
  );
}

/** The list of names, which light up as they are tapped. */
export function Pupils({ otherClasses }: { otherClasses: ClassSummary[] }): ReactElement {
  const t = useTranslations("classes.pupils");
  const pupils = byName(useClassroom().schoolClass.pupils, useLocale());
  const [open, setOpen] = useState<string>();
  const close = (): void => setOpen(undefined);
  const chosen = pupils.find(({ id }) => id === open);
  const present = pupils.filter(({ tablet }) => tablet);
  return (
    <Panel title={<span role="status">{t("here", { here: present.length, count: pupils.length })}</span>}>
      <ul className="mb-3 flex flex-wrap gap-2">
        {pupils.map((pupil) => {
          const shares = present.some((other) => other !== pupil && other.tablet === pupil.tablet);
          const Icon = shares ? Users : Check;
          return (
            <li key={pupil.id} className="min-w-0">
              <button
                type="button"
                onClick={() => setOpen(pupil.id)}
                className={`flex min-h-11 max-w-full items-center gap-1.5 rounded-control border-2 px-3 font-bold transition-colors hover:border-ink ${pupil.tablet ? `border-edge ${paintOf(pupil)}` : "border-line border-dashed text-muted"}`}
              >
                {pupil.tablet && <Icon className="size-4.5 motion-safe:animate-pop-in" />}
                <Name className="min-w-0">{pupil.name}</Name>
                {pupil.tablet && <span className="sr-only">{shares ? t("shares") : t("present")}</span>}
              </button>
            </li>
          );
        })}
      </ul>
      <Button variant="quiet" size="small" onClick={() => setOpen("add")}>
        <UserPlus /> {t("add")}
      </Button>
      <Dialog open={open === "add"} onClose={close} title={t("add")}>
        <AddNames onDone={close} />
      </Dialog>
      <Dialog open={chosen !== undefined} onClose={close} title={<Name>{chosen?.name}</Name>}>
        {chosen && <PupilDetails pupil={chosen} otherClasses={otherClasses} onDone={close} />}
      </Dialog>
    </Panel>
  );
}
