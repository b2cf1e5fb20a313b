"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { signInAction } from "@/app/(accounts)/actions";
import { PasswordField } from "@/components/accounts/password-field";
import { UsernameField } from "@/components/accounts/username-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";

export function SignInForm(): ReactElement {
  const t = useTranslations("auth.signIn");
  const form = useForm(({ username = "", password = "" }) => signInAction({ username, password }));
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <UsernameField error={form.errorFor("username")} />
      <PasswordField purpose="current" error={form.errorFor("password")} />
      <FormEnd form={form} variant="accent" size="large">
        {t("title")}
      </FormEnd>
    </form>
  );
}
