"use client";

import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactElement, useState } from "react";
import { signUpAction } from "@/app/(auth)/actions";
import { AuthCard } from "@/app/(auth)/auth-card";
import { CodeHandover, type NewCode } from "@/app/(auth)/code-handover";
import { PasswordField } from "@/components/account/password-field";
import { UsernameField } from "@/components/account/username-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { browserTimeZone } from "@/lib/client/time-zone";

type Props = Omit<ComponentProps<typeof AuthCard>, "children"> & { invite?: string; next: string };

export function SignUpForm({ invite, next, ...card }: Props): ReactElement {
  const t = useTranslations("auth.signUp");
  const [code, setCode] = useState<NewCode>();
  const form = useForm(
    ({ username = "", password = "" }, attempt) =>
      signUpAction({ username, password, invite, timeZone: browserTimeZone() }, attempt),
    setCode,
  );
  if (code) return <CodeHandover after="signUp" next={next} {...code} />;
  return (
    <AuthCard {...card}>
      <form {...form.props} className="flex flex-col gap-4">
        <UsernameField hint={t("hint")} error={form.errorFor("username")} />
        <PasswordField purpose="new" error={form.errorFor("password")} />
        <FormEnd form={form} variant="accent" size="large">
          {t("title")}
        </FormEnd>
      </form>
    </AuthCard>
  );
}
