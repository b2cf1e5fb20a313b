"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { useForm } from "@/components/ui/use-form";
import type { Deliveries } from "@/lib/server/owner/deliveries";
import { sendTestMailAction } from "./actions";

function TestMailForm(): ReactElement {
  const t = useTranslations("owner.mail");
  const form = useForm(({ email = "" }) => sendTestMailAction({ email }));
  return (
    <form {...form.props} className="space-y-3">
      <Field
        label={t("address")}
        type="email"
        dir="ltr"
        autoComplete="email"
        name="email"
        required
        error={form.errorFor("email")}
      />
      <Notice tone="error">{form.error}</Notice>
      <Notice tone="good">{form.done && t("sent")}</Notice>
      <Button type="submit" pending={form.pending} className="max-sm:w-full">
        {t("send")}
      </Button>
    </form>
  );
}

export function DeliveriesPanel({ deliveries }: { deliveries: Deliveries }): ReactElement {
  const t = useTranslations("owner.mail");
  const { mailIsOn, failing, failingCount, refusedCount } = deliveries;
  return (
    <Panel title={t("title")} className="space-y-3">
      <p className={failingCount > 0 ? "font-bold" : "text-muted"}>{t("failing", { count: failingCount })}</p>
      <ul className="divide-y-2 divide-line empty:hidden">
        {failing.map(({ id, name, channel, attempts, at }) => (
          <li key={id} className="flex flex-wrap items-baseline justify-between gap-x-4 py-2">
            <Name className="min-w-0 truncate font-bold">{name}</Name>
            <span className="text-muted">
              {t("tries", { channel, attempts })} · <LocalTime at={at} format="relative" />
            </span>
          </li>
        ))}
      </ul>
      {refusedCount > 0 && <p>{t("refused", { count: refusedCount })}</p>}
      {mailIsOn ? <TestMailForm /> : <p className="text-muted">{t("off")}</p>}
    </Panel>
  );
}
