"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { PasswordField } from "@/components/accounts/password-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { changePasswordAction } from "./actions";

export function PasswordForm({ username }: { username: string }): ReactElement {
  const t = useTranslations("settings.password");
  const router = useRouter();
  const form = useForm(
    ({ current = "", password = "" }, attempt) => changePasswordAction({ current, password }, attempt),
    () => {
      form.reset();
      router.refresh();
    },
  );
  return (
    <form {...form.props} className="flex flex-col gap-4">
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={username} />
      <PasswordField label={t("current")} name="current" purpose="current" error={form.errorFor("current")} />
      <PasswordField label={t("new")} purpose="new" error={form.errorFor("password")} />
      <FormEnd form={form} done={t("done")} className="sm:self-start">
        {t("change")}
      </FormEnd>
    </form>
  );
}
