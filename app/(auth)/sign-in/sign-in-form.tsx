"use client";

import type { ReactElement } from "react";
import { signInAction } from "@/app/(auth)/actions";
import { PasswordField } from "@/components/account/password-field";
import { UsernameField } from "@/components/account/username-field";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";

export function SignInForm(): ReactElement {
  const form = useForm(({ username = "", password = "" }) => signInAction({ username, password }));
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <UsernameField error={form.errorFor("username")} />
      <PasswordField purpose="current" error={form.errorFor("password")} />
      <Notice tone="error">{form.error}</Notice>
      <Button type="submit" variant="accent" size="large" pending={form.pending}>
        Sign in
      </Button>
    </form>
  );
}
