"use client";

import type { ReactElement } from "react";
import { signUpAction } from "@/app/(auth)/actions";
import { PasswordField } from "@/components/account/password-field";
import { UsernameField } from "@/components/account/username-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { browserTimeZone } from "@/lib/client/time-zone";

export function SignUpForm({ invite }: { invite?: string }): ReactElement {
  const form = useForm(({ username = "", password = "" }) =>
    signUpAction({ username, password, invite, timeZone: browserTimeZone() }),
  );
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <UsernameField
        hint="Friends invite you by it. Letters, digits and _ - . only."
        error={form.errorFor("username")}
      />
      <PasswordField purpose="new" error={form.errorFor("password")} />
      <FormEnd form={form} variant="accent" size="large">
        Sign up
      </FormEnd>
    </form>
  );
}
