"use client";

import type { ReactElement } from "react";
import { UsernameField } from "@/components/account/username-field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { requestRecoveryMailAction } from "./actions";

export function RecoverByMail(): ReactElement {
  const form = useForm(({ who = "" }) => requestRecoveryMailAction({ who }));
  return (
    <form {...form.props} className="flex flex-col gap-3 border-line border-b-2 pb-5">
      <UsernameField label="Username or email address" name="who" error={form.errorFor("who")} />
      <FormEnd
        form={form}
        done="If that account has a confirmed address, a link is on its way. It works once, within an hour."
      >
        Email me a link
      </FormEnd>
    </form>
  );
}
