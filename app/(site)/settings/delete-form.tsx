"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { leaveFor } from "@/components/accounts/leave-for";
import { PasswordField } from "@/components/accounts/password-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { deleteAccountAction } from "./actions";

export function DeleteForm({ guest }: { guest: boolean }): ReactElement {
  const t = useTranslations("settings.delete");
  const form = useForm(
    ({ password }, attempt) => deleteAccountAction({ password }, attempt),
    () => leaveFor("/goodbye"),
  );
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <ul className="list-disc space-y-1 ps-5">
        <li>{t("games")}</li>
        <li>{t("replays")}</li>
        <li>{t("erased")}</li>
      </ul>
      {!guest && <PasswordField label={t("password")} purpose="current" error={form.errorFor("password")} />}
      <FormEnd form={form} variant="danger" className="sm:self-start">
        {t("button")}
      </FormEnd>
    </form>
  );
}
