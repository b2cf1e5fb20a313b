"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { tags } from "@/components/i18n/tags";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { entropyFor } from "@/lib/client/dice-entropy";
import { browserTimeZone } from "@/lib/client/time-zone";
import { withReturnPath } from "@/lib/contracts/return-path";
import { joinByLinkAction } from "./actions";

type Props = {
  token: string;
  game: Parameters<typeof entropyFor>[0];
  viewer: { name: string; isGuest: boolean } | null;
};

export function JoinForm({ token, game, viewer }: Props): ReactElement {
  const t = useTranslations("join");
  const router = useRouter();
  const form = useForm(
    ({ name }, attempt) => {
      const timeZone = browserTimeZone();
      return joinByLinkAction({ token, name, timeZone, entropy: entropyFor(game) }, attempt);
    },
    () => router.replace(`/games/${game.id}/lobby`),
  );
  const hasAccount = viewer !== null && !viewer.isGuest;
  return (
    <form {...form.props} className="grid gap-4">
      {!hasAccount && (
        <Field
          name="name"
          label={t("name")}
          dir="auto"
          autoComplete="given-name"
          enterKeyHint="go"
          defaultValue={viewer?.name}
          error={form.errorFor("name")}
        />
      )}
      <FormEnd form={form} variant="accent" size="large">
        {t("join")}
      </FormEnd>
      <p className="text-center text-muted">
        {hasAccount
          ? t.rich("playingAs", { name: viewer.name, ...tags })
          : t.rich("noAccount", {
              link: (words) => (
                <Link href={withReturnPath("/sign-in", `/join/${token}`)} className="link">
                  {words}
                </Link>
              ),
            })}
      </p>
    </form>
  );
}
