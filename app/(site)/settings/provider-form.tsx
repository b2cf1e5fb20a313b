"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { FormEnd } from "@/components/ui/form-end";
import { isolate } from "@/lib/i18n/text";
import { connectProviderAction } from "./actions";
import { Confirmation, ConfirmedForm, useConfirmedForm } from "./confirmed-form";

/** Lets an account that already exists sign in through the provider called `name`. */
export function ProviderForm({ name }: { name: string }): ReactElement {
  const t = useTranslations("settings.provider");
  const form = useConfirmedForm(
    ({ password }) => connectProviderAction({ password }),
    (address) => location.assign(address),
  );
  return (
    <ConfirmedForm id="provider" form={form}>
      <Confirmation form={form} />
      <FormEnd form={form} className="wrap-anywhere sm:self-start">
        {t("connect", { name: isolate(name) })}
      </FormEnd>
    </ConfirmedForm>
  );
}
