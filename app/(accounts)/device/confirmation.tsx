"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { leaveFor } from "@/components/accounts/leave-for";
import { tags } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { FormEnd } from "@/components/ui/form-end";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import { useForm } from "@/components/ui/use-form";
import type { LinkEffect } from "@/lib/server/top/other-device";
import { followLinkAction } from "./actions";

/** `name` is the link's person, and `here` whoever is signed in on this device. */
type Props = { linkKey: string; effect: LinkEffect; name: string; here: string; next: string };

export function Confirmation({ linkKey, effect, name, here, next }: Props): ReactElement {
  const t = useTranslations("devices.confirm");
  const form = useForm(
    (_values, attempt) => followLinkAction({ key: linkKey, effect }, attempt),
    () => (effect === "switch" ? leaveFor(next) : location.replace(next)),
  );
  const names = { name, here, ...tags };
  return (
    <form {...form.props} className="flex flex-col gap-4">
      {effect === "sign-in" || effect === "nothing" ? (
        <p>{t("onlyYours")}</p>
      ) : (
        <>
          <Notice>{t.rich(`effects.${effect}`, names)}</Notice>
          <Switch required label={t("madeItMyself")} hint={t("onlyYours")} />
        </>
      )}
      <FormEnd form={form} variant="accent">
        {t(effect === "merge" || effect === "adopt" ? "move" : "yes")}
      </FormEnd>
      <ButtonLink href="/">{t("no")}</ButtonLink>
    </form>
  );
}
