"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { useBrowserHasPasskeys, usePasskey } from "@/components/accounts/use-passkey";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { FormEnd } from "@/components/ui/form-end";
import { LocalTime } from "@/components/ui/local-time";
import { isolate } from "@/lib/i18n/text";
import type { ListedPasskey } from "@/lib/server/accounts/sign-in-methods";
import { addPasskeyAction, beginAddingPasskeyAction, removePasskeyAction } from "./actions";
import { Confirmation, ConfirmedForm, useConfirmedForm } from "./confirmed-form";

export function PasskeyList({ passkeys }: { passkeys: ListedPasskey[] }): ReactElement {
  const t = useTranslations("settings.passkeys");
  const router = useRouter();
  const [removing, setRemoving] = useState<string | null>(null);
  function close(): void {
    setRemoving(null);
    router.refresh();
  }
  return (
    <>
      <ul className="divide-y-2 divide-line empty:hidden">
        {passkeys.map(({ id, label, hostname, worksHere, createdAt, usedAt }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3 py-2.5">
            <div className="min-w-0 grow basis-24 leading-snug">
              <Name className="font-bold">{label}</Name>
              <div className="wrap-anywhere text-muted text-sm">
                <div>{t.rich("made", { when: () => <LocalTime at={createdAt} /> })}</div>
                {usedAt && <div>{t.rich("used", { when: () => <LocalTime at={usedAt} /> })}</div>}
                {!worksHere && <div>{t("elsewhere", { address: isolate(hostname) })}</div>}
              </div>
            </div>
            <Button
              size="small"
              aria-label={t("removeNamed", { name: isolate(label) })}
              onClick={() => setRemoving(id)}
            >
              {t("remove")}
            </Button>
          </li>
        ))}
      </ul>
      <ConfirmDialog
        open={removing !== null}
        onClose={close}
        title={t("removeTitle")}
        confirm={t("remove")}
        action={() => removePasskeyAction({ id: removing ?? "" })}
      >
        {t("removeEffect")}
      </ConfirmDialog>
    </>
  );
}

export function AddPasskeyForm(): ReactElement {
  const t = useTranslations("settings.passkeys");
  const router = useRouter();
  const passkey = usePasskey();
  const form = useConfirmedForm(
    ({ password }) => beginAddingPasskeyAction({ password }),
    (options) =>
      passkey.make(options, addPasskeyAction, () => {
        form.reset();
        router.refresh();
      }),
  );
  if (!useBrowserHasPasskeys()) return <p>{t("notInThisBrowser")}</p>;
  const whole = {
    ...form,
    pending: form.pending || passkey.pending,
    done: passkey.done,
    error: form.error ?? passkey.error,
  };
  return (
    <ConfirmedForm id="passkeys" form={whole} done={t("added")}>
      <Confirmation form={form} />
      <FormEnd form={whole} className="sm:self-start">
        {t("add")}
      </FormEnd>
    </ConfirmedForm>
  );
}
