"use client";

import type { ReactElement } from "react";
import { leaveFor } from "@/components/account/leave-for";
import { PasswordField } from "@/components/account/password-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { deleteAccountAction } from "./actions";

export function DeleteForm({ guest }: { guest: boolean }): ReactElement {
  const form = useForm(
    ({ password }) => deleteAccountAction({ password }),
    () => leaveFor("/goodbye"),
  );
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <ul className="list-disc space-y-1 pl-5">
        <li>You leave the games that you are in, and they go on without you.</li>
        <li>Other players keep their replays, with “Deleted player” in place of your name.</li>
        <li>Your chat messages, friends and boards are erased. This can't be undone.</li>
      </ul>
      {!guest && <PasswordField label="Password, to confirm" purpose="current" error={form.errorFor("password")} />}
      <FormEnd form={form} variant="danger" className="sm:self-start">
        Delete for good
      </FormEnd>
    </form>
  );
}
