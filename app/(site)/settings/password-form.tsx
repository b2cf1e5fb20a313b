"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { PasswordField } from "@/components/accounts/password-field";
import { FormEnd } from "@/components/ui/form-end";
import { changePasswordAction } from "./actions";
import { Confirmation, ConfirmedForm, useConfirmedForm } from "./confirmed-form";

/** `isFirst` is for an account that has no password yet. */
type Props = { username: string; isFirst?: boolean };

export function PasswordForm({ username, isFirst = false }: Props): ReactElement {
  const t = useTranslations("settings.password");
  const router = useRouter();
  const [wasFirst, setWasFirst] = useState(false);
  const form = useConfirmedForm(
    ({ current, password = "" }, attempt) => changePasswordAction({ current, password }, attempt),
    () => {
      setWasFirst(isFirst);
      form.reset();
      router.refresh();
    },
  );
  return (
    <ConfirmedForm id="password" form={form} done={t(wasFirst ? "added" : "done")}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={username} />
      <Confirmation form={form} label={t("current")} name="current" />
      <PasswordField label={t("new")} purpose="new" error={form.errorFor("password")} />
      <FormEnd form={form} className="sm:self-start">
        {t(isFirst ? "add" : "change")}
      </FormEnd>
    </ConfirmedForm>
  );
}
