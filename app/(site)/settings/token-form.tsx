"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { SecretBox } from "@/components/accounts/secret-box";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import type { NewApiToken } from "@/lib/server/accounts/sessions";
import { createTokenAction } from "./actions";

/** `live` holds the ids of the tokens that still work. */
export function TokenForm({ live }: { live: string[] }): ReactElement {
  const t = useTranslations("settings.tokens");
  const router = useRouter();
  const [latest, setLatest] = useState<NewApiToken>();
  const token = latest && live.includes(latest.id) && latest.token;
  const form = useForm(
    ({ label = "" }, attempt) => createTokenAction({ label }, attempt),
    (made) => {
      setLatest(made);
      form.reset();
      router.refresh();
    },
  );
  return (
    <>
      {token && (
        <SecretBox
          key={token}
          label={t("made")}
          secret={token}
          file={{ name: "snakes-and-ladders-token.txt", text: token }}
        >
          {t("keep")}
        </SecretBox>
      )}
      <form {...form.props} className="flex flex-col gap-4">
        <Field label={t("name")} name="label" dir="auto" required error={form.errorFor("label")} />
        <FormEnd form={form} className="sm:self-start">
          {t("create")}
        </FormEnd>
      </form>
    </>
  );
}
