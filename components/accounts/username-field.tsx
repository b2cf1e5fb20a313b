import { useTranslations } from "next-intl";
import type { ComponentProps, ReactElement } from "react";
import { Field } from "@/components/ui/field";

/** Keeps a phone's keyboard from capitalising or correcting the name. */
export function UsernameField(props: Partial<ComponentProps<typeof Field>>): ReactElement {
  const t = useTranslations("auth.fields");
  return (
    <Field
      label={t("username")}
      name="username"
      autoComplete="username"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      dir="auto"
      required
      {...props}
    />
  );
}
