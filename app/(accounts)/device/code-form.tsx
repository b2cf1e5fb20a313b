import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";

type Props = { next: string; typed?: string; error?: string };

/** Where the code from "Use on another device" is typed. */
export function CodeForm({ next, typed, error }: Props): ReactElement {
  const t = useTranslations("devices.enter");
  return (
    <form action="/device" className="grid gap-4">
      <p>{t("where")}</p>
      <Field
        label={t("code")}
        name="c"
        required
        dir="ltr"
        defaultValue={typed}
        error={error}
        maxLength={40}
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        className="[&_input]:text-center [&_input]:text-2xl [&_input]:uppercase [&_input]:tracking-widest"
      />
      <input type="hidden" name="next" value={next} />
      <Button type="submit" variant="accent">
        {t("go")}
      </Button>
    </form>
  );
}
