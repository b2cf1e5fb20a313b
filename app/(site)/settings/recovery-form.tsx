"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { markCodeSavedAction } from "@/app/(accounts)/actions";
import { useNewCode } from "@/app/(accounts)/use-new-code";
import { RecoveryCode } from "@/components/accounts/recovery-code";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { FormEnd } from "@/components/ui/form-end";
import { useAction } from "@/components/ui/use-action";
import { makeRecoveryCodeAction } from "./actions";
import { Confirmation, ConfirmedForm, useConfirmedForm } from "./confirmed-form";

export function RecoveryForm({ username, hasCode }: { username: string; hasCode: boolean }): ReactElement {
  const t = useTranslations("settings.code");
  const router = useRouter();
  const [shown, show] = useNewCode("settings");
  const saving = useAction();
  const form = useConfirmedForm(
    ({ password }, attempt) => makeRecoveryCodeAction({ password }, attempt),
    (code) => {
      show({ username, code });
      router.refresh();
    },
  );
  function onSaved(): void {
    show(null);
    router.refresh();
  }
  if (shown) {
    const { code } = shown;
    return (
      <div className="flex flex-col gap-4">
        <RecoveryCode username={username} code={code} />
        <Button
          pending={saving.pending}
          onClick={() => saving.run(() => markCodeSavedAction({ code }), onSaved)}
          className="sm:self-start"
        >
          {t("saved")}
        </Button>
        <FieldError>{saving.error}</FieldError>
      </div>
    );
  }
  return (
    <ConfirmedForm id="recovery-code" form={form} lead={<p>{hasCode ? t("replace") : t("purpose")}</p>}>
      <Confirmation form={form} label={t("password")} />
      <FormEnd form={form} className="sm:self-start">
        {t("make")}
      </FormEnd>
    </ConfirmedForm>
  );
}
