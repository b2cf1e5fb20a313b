"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { PasswordField } from "@/components/account/password-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { changePasswordAction } from "./actions";

export function PasswordForm({ username }: { username: string }): ReactElement {
  const router = useRouter();
  const form = useForm(
    ({ current = "", password = "" }) => changePasswordAction({ current, password }),
    () => {
      form.reset();
      router.refresh();
    },
  );
  return (
    <form {...form.props} className="flex flex-col gap-4">
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={username} />
      <PasswordField label="Current password" name="current" purpose="current" error={form.errorFor("current")} />
      <PasswordField label="New password" purpose="new" error={form.errorFor("password")} />
      <FormEnd
        form={form}
        done="Password changed. Your other devices are signed out, and API tokens have ended."
        className="sm:self-start"
      >
        Change password
      </FormEnd>
    </form>
  );
}
