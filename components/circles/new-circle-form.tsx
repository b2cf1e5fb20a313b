"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import type { Attempt } from "@/lib/contracts/attempt";
import type { NewCircleInput } from "@/lib/contracts/circles";
import { groupLimits } from "@/lib/contracts/groups";
import type { Result } from "@/lib/contracts/result";

type Props = { create: (input: NewCircleInput, attempt: Attempt) => Promise<Result<{ id: string }>>; gameId?: string };

export function NewCircleForm({ create, gameId }: Props): ReactElement {
  const t = useTranslations("circles.new");
  const router = useRouter();
  const form = useForm(
    ({ name }, attempt) => create({ name: name?.trim() || t("usualName"), gameId }, attempt),
    ({ id }) => router.push(`/circles/${id}`),
  );
  return (
    <form {...form.props} className="grid gap-4">
      <Field
        name="name"
        label={t("name")}
        placeholder={t("usualName")}
        dir="auto"
        maxLength={groupLimits.name}
        error={form.errorFor("name")}
      />
      <FormEnd form={form} variant="accent" size="large">
        {t("create")}
      </FormEnd>
    </form>
  );
}
