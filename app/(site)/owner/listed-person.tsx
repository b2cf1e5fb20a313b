"use client";

import { Ban, KeyRound, Trash2, Undo2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { PersonRow } from "@/components/accounts/person-row";
import { tags } from "@/components/i18n/tags";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import { FieldError } from "@/components/ui/field-frame";
import { Menu, MenuItem } from "@/components/ui/menu";
import { SharePanel } from "@/components/ui/share-panel";
import { useAction } from "@/components/ui/use-action";
import { isolate } from "@/lib/i18n/text";
import type { Listed } from "@/lib/server/owner/people";
import { deletePersonAction, makeResetLinkAction, setSuspendedAction } from "./actions";

const badge = "rounded-full px-2.5 py-0.5 font-bold text-sm";

/** A list item, with all that the owner can do about the person. */
export function ListedPerson({ person, children }: { person: Listed; children?: ReactNode }): ReactElement {
  const t = useTranslations("owner.person");
  const router = useRouter();
  const { run, error } = useAction();
  const [asking, setAsking] = useState<"suspend" | "delete" | null>(null);
  const [resetPath, setResetPath] = useState<string | null>(null);
  const { id: userId, owner, suspended, username } = person;
  const name = username ?? person.name;
  const step = asking ?? "suspend";
  const close = (): void => {
    setAsking(null);
    router.refresh();
  };
  return (
    <PersonRow person={person}>
      {children}
      {suspended && <span className={`${badge} bg-danger-soft`}>{t("suspended")}</span>}
      {owner ? (
        <span className={`${badge} bg-good-soft`}>{t("owner")}</span>
      ) : (
        <Menu size="icon" label={t("more", { name: isolate(name) })}>
          {username !== null && !suspended && (
            <MenuItem onClick={() => run(() => makeResetLinkAction({ userId }), setResetPath)}>
              <KeyRound /> {t("reset.verb")}
            </MenuItem>
          )}
          {suspended ? (
            <MenuItem onClick={() => run(() => setSuspendedAction({ userId, on: false }), router.refresh)}>
              <Undo2 /> {t("reinstate")}
            </MenuItem>
          ) : (
            <MenuItem danger onClick={() => setAsking("suspend")}>
              <Ban /> {t("suspend.verb")}
            </MenuItem>
          )}
          <MenuItem danger onClick={() => setAsking("delete")}>
            <Trash2 /> {t("delete.verb")}
          </MenuItem>
        </Menu>
      )}
      <FieldError>{error}</FieldError>
      <ConfirmDialog
        open={asking !== null}
        onClose={close}
        title={t.rich(`${step}.title`, { name, ...tags })}
        confirm={t(`${step}.verb`)}
        action={() => (step === "delete" ? deletePersonAction({ userId }) : setSuspendedAction({ userId, on: true }))}
      >
        {t(step === "suspend" && username === null ? "suspend.guestText" : `${step}.text`)}
      </ConfirmDialog>
      <Dialog open={resetPath !== null} onClose={() => setResetPath(null)} title={t("reset.verb")}>
        <p className="mb-3">{t.rich("reset.text", { name, ...tags })}</p>
        {resetPath && <SharePanel path={resetPath} title={t("reset.verb")} />}
      </Dialog>
    </PersonRow>
  );
}
