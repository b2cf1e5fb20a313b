"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { AuthCard } from "@/app/(auth)/auth-card";
import { PasswordField } from "@/components/account/password-field";
import { RecoveryCode } from "@/components/account/recovery-code";
import { UsernameField } from "@/components/account/username-field";
import { ButtonLink } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { recoverByCodeAction } from "./actions";

/** `children` are the other ways back in, which go once this one has worked. */
export function RecoverByCode({ children }: { children: ReactNode }): ReactElement {
  const [recovered, setRecovered] = useState<{ username: string; code: string }>();
  const form = useForm(
    ({ username = "", code = "", password = "" }) => recoverByCodeAction({ username, code, password }),
    setRecovered,
  );
  if (recovered) {
    return (
      <AuthCard title="You're back in" lead="Your password is changed, and every other device is signed out.">
        <RecoveryCode {...recovered} />
        <ButtonLink href="/" variant="accent" size="large" className="w-full">
          Go to my games
        </ButtonLink>
      </AuthCard>
    );
  }
  return (
    <>
      <AuthCard title="Get back in" lead="Forgot your password? Choose a new one with the code that you saved.">
        <form {...form.props} className="flex flex-col gap-4">
          <UsernameField error={form.errorFor("username")} />
          <Field
            label="Recovery code"
            name="code"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            required
            hint="Six groups of four characters."
            error={form.errorFor("code")}
          />
          <PasswordField label="New password" purpose="new" error={form.errorFor("password")} />
          <FormEnd form={form} variant="accent" size="large">
            Set password
          </FormEnd>
        </form>
      </AuthCard>
      {children}
    </>
  );
}
