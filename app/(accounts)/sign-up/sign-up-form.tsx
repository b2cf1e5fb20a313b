"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactElement, useEffect, useState } from "react";
import { signUpAction } from "@/app/(accounts)/actions";
import { AuthCard } from "@/app/(accounts)/auth-card";
import { CodeHandover } from "@/app/(accounts)/code-handover";
import { useNewCode } from "@/app/(accounts)/use-new-code";
import { PasswordField } from "@/components/accounts/password-field";
import { UsernameField } from "@/components/accounts/username-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { browserTimeZone } from "@/lib/client/time-zone";

/** Someone who is `signedUp` already is here only for a code that they have yet to save. */
type Props = Omit<ComponentProps<typeof AuthCard>, "children"> & { invite?: string; next: string; signedUp: boolean };

export function SignUpForm({ invite, next, signedUp, ...card }: Props): ReactElement | null {
  const router = useRouter();
  // Signing up renders the page again before its answer is shown.
  const [cameBack] = useState(signedUp);
  const t = useTranslations("auth.signUp");
  const [code, setCode] = useNewCode("signUp");
  const form = useForm(
    ({ username = "", password = "" }, attempt) =>
      signUpAction({ username, password, invite, timeZone: browserTimeZone() }, attempt),
    setCode,
  );
  useEffect(() => {
    if (cameBack && code === null) router.replace(next);
  }, [cameBack, code, next, router]);
  if (code) return <CodeHandover after="signUp" next={next} {...code} />;
  if (cameBack) return null;
  return (
    <AuthCard {...card}>
      <form {...form.props} className="flex flex-col gap-4">
        <UsernameField hint={t("hint")} error={form.errorFor("username")} />
        <PasswordField purpose="new" error={form.errorFor("password")} />
        <FormEnd form={form} variant="accent" size="large">
          {t("title")}
        </FormEnd>
      </form>
    </AuthCard>
  );
}
