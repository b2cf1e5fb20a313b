"use client";

import type { ReactElement } from "react";
import { recoverByLinkAction } from "@/app/(auth)/recover/actions";
import { PasswordField } from "@/components/account/password-field";
import { UsernameField } from "@/components/account/username-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";

export function NewPasswordForm({ token, username }: { token: string; username: string }): ReactElement {
  const form = useForm(({ password = "" }) => recoverByLinkAction({ token, password }));
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <UsernameField value={username} readOnly />
      <PasswordField label="New password" purpose="new" error={form.errorFor("password")} />
      <FormEnd form={form} variant="accent" size="large">
        Set password
      </FormEnd>
    </form>
  );
}
