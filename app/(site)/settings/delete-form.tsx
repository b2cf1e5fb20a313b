"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { leaveFor } from "@/components/accounts/leave-for";
import { FormEnd } from "@/components/ui/form-end";
import { deleteAccountAction } from "./actions";
import { Confirmation, ConfirmedForm, useConfirmedForm } from "./confirmed-form";

export function DeleteForm({ guest }: { guest: boolean }): ReactElement {
  const t = useTranslations("settings.delete");
  const form = useConfirmedForm(
    ({ password }, attempt) => deleteAccountAction({ password }, attempt),
    () => leaveFor("/goodbye"),
  );
  const effects = (
    <ul className="list-disc space-y-1 ps-5">
      <li>{t("games")}</li>
      <li>{t("replays")}</li>
      <li>{t("erased")}</li>
    </ul>
  );
  return (
    <ConfirmedForm id="delete" form={form} lead={effects}>
      {!guest && <Confirmation form={form} label={t("password")} />}
      <FormEnd form={form} variant="danger" className="sm:self-start">
        {t("button")}
      </FormEnd>
    </ConfirmedForm>
  );
}
