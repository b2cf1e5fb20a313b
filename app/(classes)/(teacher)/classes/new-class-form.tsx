"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { useKeptText } from "@/components/ui/use-kept-text";
import { groupLimits } from "@/lib/contracts/groups";
import { createClassAction } from "./actions";
import { NamesField, useNamesList } from "./names-field";

/** `query` is passed on to the new class's page. */
export function NewClassForm({ query, isFirst }: { query: string; isFirst: boolean }): ReactElement {
  const t = useTranslations("classes.new");
  const router = useRouter();
  const [name, setName] = useKeptText("class-name");
  const list = useNamesList("class-names");
  const form = useForm(
    (_, attempt) => createClassAction({ name, names: list.names }, attempt),
    ({ id }) => {
      setName(null);
      list.source.setText(null);
      router.push(`/classes/${id}${query}`);
    },
  );
  return (
    <form {...form.props} className="grid gap-4">
      <Field
        name="name"
        label={t("name")}
        dir="auto"
        maxLength={groupLimits.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
        error={form.errorFor("name")}
      />
      <NamesField list={list} error={form.errorFor("names")} />
      <FormEnd form={form} variant={isFirst ? "accent" : "plain"} size="large">
        {t("create")}
      </FormEnd>
    </form>
  );
}
