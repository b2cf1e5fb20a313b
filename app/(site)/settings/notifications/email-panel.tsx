"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Confirmation, ConfirmedForm, useConfirmedForm } from "@/app/(site)/settings/confirmed-form";
import { SavedSwitch } from "@/components/accounts/saved-switch";
import { tags } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { NotificationSettings } from "@/lib/contracts/notifications";
import { removeEmailAction, setChannelAction, setEmailAction } from "./actions";

const tones = { sent: "info", delayed: "info", refused: "error", confirmed: "good" } as const;

function AddressForm({ address }: { address: string | null }): ReactElement {
  const t = useTranslations("settings.email");
  const router = useRouter();
  const form = useConfirmedForm(
    ({ email = "", password }, attempt) => setEmailAction({ email, password }, attempt),
    router.refresh,
  );
  return (
    <ConfirmedForm id="email" form={form}>
      <Field
        label={t("address")}
        name="email"
        type="email"
        dir="ltr"
        autoComplete="email"
        required
        defaultValue={address ?? ""}
        hint={t("addressHint")}
        error={form.errorFor("email")}
      />
      <Confirmation form={form} />
      <FormEnd form={form} className="sm:self-start">
        {address ? t("sendAgain") : t("sendLink")}
      </FormEnd>
    </ConfirmedForm>
  );
}

export function EmailPanel({
  on,
  address,
  confirmed,
  state,
}: NonNullable<NotificationSettings["email"]>): ReactElement {
  const t = useTranslations("settings.email");
  const router = useRouter();
  const [removing, setRemoving] = useState(false);
  const close = (): void => {
    setRemoving(false);
    router.refresh();
  };
  return (
    <Panel title={t("title")} className="space-y-4">
      {address && (
        <Notice tone={tones[state]} className="wrap-anywhere">
          {t.rich(`state.${state}`, { address, ...tags })}
        </Notice>
      )}
      {confirmed ? (
        <SavedSwitch
          saved={on}
          save={(wanted) => setChannelAction({ channel: "email", on: wanted })}
          label={t("send")}
          hint={t("hint")}
        />
      ) : (
        <AddressForm key={address} address={address} />
      )}
      {address && (
        <Button variant="quiet" onClick={() => setRemoving(true)}>
          {t("remove")}
        </Button>
      )}
      <ConfirmDialog
        open={removing}
        onClose={close}
        title={t("removeTitle")}
        confirm={t("removeConfirm")}
        action={() => removeEmailAction({})}
      >
        {t("removeEffect")}
      </ConfirmDialog>
    </Panel>
  );
}
