"use client";

import type { ReactElement } from "react";
import { signUpAction } from "@/app/(auth)/actions";
import { PasswordField } from "@/components/account/password-field";
import { UsernameField } from "@/components/account/username-field";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";

export function SignUpForm({ invite }: { invite?: string }): ReactElement {
  const form = useForm(({ username = "", password = "" }) =>
    signUpAction({ username, password, invite, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }),
  );
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <UsernameField
        hint="Friends invite you by it. Letters, digits and _ - . only."
        error={form.errorFor("username")}
      />
      <PasswordField purpose="new" error={form.errorFor("password")} />
      <Notice tone="error">{form.error}</Notice>
      <Button type="submit" variant="accent" size="large" pending={form.pending}>
        Sign up
      </Button>
    </form>
  );
}
