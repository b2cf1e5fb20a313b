import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { tags } from "@/components/i18n/tags";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { Link } from "@/components/ui/link";
import type { Form } from "@/components/ui/use-form";
import { withReturnPath } from "@/lib/contracts/return-path";

/** `path` is the link's own. Without `playingAs` it asks for a `name`. */
type Props = { form: Form; path: string; playingAs?: string; suggestedName?: string; verb?: string };

/** The form behind any invite link. */
export function JoinFields({ form, path, playingAs, suggestedName, verb }: Props): ReactElement {
  const t = useTranslations("join");
  return (
    <form {...form.props} className="grid gap-4">
      {!playingAs && (
        <Field
          name="name"
          label={t("name")}
          dir="auto"
          autoComplete="given-name"
          enterKeyHint="go"
          defaultValue={suggestedName}
          error={form.errorFor("name")}
        />
      )}
      <FormEnd form={form} variant="accent" size="large">
        {verb ?? t("join")}
      </FormEnd>
      <p className="text-center text-muted">
        {playingAs
          ? t.rich("playingAs", { name: playingAs, ...tags })
          : t.rich("noAccount", {
              link: (words) => (
                <Link href={withReturnPath("/sign-in", path)} className="link">
                  {words}
                </Link>
              ),
            })}
      </p>
    </form>
  );
}
