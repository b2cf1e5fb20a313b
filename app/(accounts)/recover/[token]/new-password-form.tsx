"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { CodeHandover } from "@/app/(accounts)/code-handover";
import { DeadLink } from "@/app/(accounts)/dead-link";
import { recoverByLinkAction } from "@/app/(accounts)/recover/actions";
import { useNewCode } from "@/app/(accounts)/use-new-code";
import { PasswordField } from "@/components/accounts/password-field";
import { UsernameField } from "@/components/accounts/username-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import type { Result } from "@/lib/contracts/result";

/** It shows a dead link too, because success kills the link, and the new code has to stay on screen. */
export function NewPasswordForm({ token, username }: { token: string; username: Result<string> }): ReactElement {
  const t = useTranslations("auth.recover");
  const [code, setCode] = useNewCode("recovery");
  const form = useForm(({ password = "" }, attempt) => recoverByLinkAction({ token, password }, attempt), setCode);
  if (code) return <CodeHandover after="recovery" {...code} />;
  if (!username.ok) return <DeadLink why={username.error} renewAt="/recover" />;
  return (
    <AuthPanel title={t("chooseTitle")} lead={t("chooseLead")}>
      <form {...form.props} className="flex flex-col gap-4">
        <UsernameField value={username.value} readOnly />
        <PasswordField label={t("newPassword")} purpose="new" error={form.errorFor("password")} />
        <FormEnd form={form} variant="accent" size="large">
          {t("setPassword")}
        </FormEnd>
      </form>
    </AuthPanel>
  );
}
