"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { CodeHandover } from "@/app/(accounts)/code-handover";
import { type NewCode, useNewCode } from "@/app/(accounts)/use-new-code";
import { PasswordField } from "@/components/accounts/password-field";
import { UsernameField } from "@/components/accounts/username-field";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { Panel } from "@/components/ui/panel";
import { useForm } from "@/components/ui/use-form";
import { recoverByCodeAction, requestRecoveryMailAction } from "./actions";

function ByMail(): ReactElement {
  const t = useTranslations("auth.recover");
  const form = useForm(({ who = "" }, attempt) => requestRecoveryMailAction({ who }, attempt));
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <UsernameField label={t("who")} name="who" error={form.errorFor("who")} />
      <FormEnd form={form} variant="accent" size="large" done={t("sent")}>
        {t("send")}
      </FormEnd>
    </form>
  );
}

function ByCode({ onDone }: { onDone: (code: NewCode) => void }): ReactElement {
  const t = useTranslations("auth.recover");
  const form = useForm(
    ({ username = "", code = "", password = "" }, attempt) =>
      recoverByCodeAction({ username, code, password }, attempt),
    onDone,
  );
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <UsernameField error={form.errorFor("username")} />
      <Field
        label={t("code")}
        name="code"
        dir="ltr"
        autoCapitalize="none"
        spellCheck={false}
        required
        hint={t("codeHint")}
        error={form.errorFor("code")}
      />
      <PasswordField label={t("newPassword")} purpose="new" error={form.errorFor("password")} />
      <FormEnd form={form} variant="accent" size="large">
        {t("setPassword")}
      </FormEnd>
    </form>
  );
}

/** Mail leads where the site can send it, since it needs nothing to have been saved. */
export function WaysBackIn({ sendsMail }: { sendsMail: boolean }): ReactElement {
  const t = useTranslations("auth.recover");
  const [code, setCode] = useNewCode("recovery");
  if (code) return <CodeHandover after="recovery" {...code} />;
  const byCode = <ByCode onDone={setCode} />;
  return (
    <>
      {sendsMail ? (
        <AuthPanel title={t("title")} lead={t("mailLead")}>
          <ByMail />
          <Disclosure title={t("haveCode")} className="border-line border-t-2 pt-2">
            {byCode}
          </Disclosure>
        </AuthPanel>
      ) : (
        <AuthPanel title={t("title")} lead={t("codeLead")}>
          {byCode}
        </AuthPanel>
      )}
      <Panel title={t("otherWays")} className="mt-5 space-y-3">
        <p>{t("askHost")}</p>
        <p>{t("asGuest")}</p>
      </Panel>
    </>
  );
}
