import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import type { Attempt } from "@/lib/contracts/attempt";
import type { Result } from "@/lib/contracts/result";
import { Field } from "./field";
import { FormEnd } from "./form-end";
import { useForm } from "./use-form";

type Props = {
  label: string;
  name: string;
  rename: (name: string, attempt: Attempt) => Promise<Result<unknown>>;
  onDone: () => void;
};

export function RenameForm({ label, name, rename, onDone }: Props): ReactElement {
  const t = useTranslations("common");
  const form = useForm((values, attempt) => rename(values.name ?? "", attempt), onDone);
  return (
    <form {...form.props} className="grid gap-3">
      <Field name="name" label={label} dir="auto" defaultValue={name} error={form.errorFor("name")} />
      <FormEnd form={form}>{t("save")}</FormEnd>
    </form>
  );
}
