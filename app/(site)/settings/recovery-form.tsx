"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { PasswordField } from "@/components/account/password-field";
import { RecoveryCode } from "@/components/account/recovery-code";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { makeRecoveryCodeAction } from "./actions";

export function RecoveryForm({ username, hasCode }: { username: string; hasCode: boolean }): ReactElement {
  const t = useTranslations("settings.code");
  const router = useRouter();
  const [code, setCode] = useState<string>();
  const form = useForm(
    ({ password = "" }, attempt) => makeRecoveryCodeAction({ password }, attempt),
    (made) => {
      setCode(made);
      router.refresh();
    },
  );
  if (code) return <RecoveryCode username={username} code={code} />;
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <p>{hasCode ? t("replace") : t("purpose")}</p>
      <PasswordField label={t("password")} purpose="current" error={form.errorFor("password")} />
      <FormEnd form={form} className="sm:self-start">
        {t("make")}
      </FormEnd>
    </form>
  );
}
