"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { PasswordField } from "@/components/account/password-field";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import type { NotificationSettings } from "@/lib/contracts/notifications";
import { removeEmailAction, setEmailAction } from "./actions";
import { ChannelSwitch } from "./channel-switch";

function AddressForm({ address }: { address: string | null }): ReactElement {
  const router = useRouter();
  const form = useForm(({ email = "", password = "" }) => setEmailAction({ email, password }), router.refresh);
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <Field
        label="Email address"
        name="email"
        type="email"
        autoComplete="email"
        required
        defaultValue={address ?? ""}
        hint="It also lets you back in if you forget your password."
        error={form.errorFor("email")}
      />
      <PasswordField purpose="current" error={form.errorFor("password")} />
      <FormEnd form={form} className="sm:self-start">
        {address ? "Send the link again" : "Send me a link to confirm"}
      </FormEnd>
    </form>
  );
}

export function EmailCard({ on, address, confirmed }: NonNullable<NotificationSettings["email"]>): ReactElement {
  const router = useRouter();
  const { run, pending, error } = useAction();
  return (
    <Card title="Email" className="space-y-4">
      {address && (
        <Notice tone={confirmed ? "good" : "info"}>
          {confirmed ? "Confirmed: " : "Open the link that we are sending to "}
          <span className="wrap-anywhere">{address}</span>
        </Notice>
      )}
      {confirmed ? (
        <ChannelSwitch channel="email" on={on} label="Send emails" hint="At most one for each game every four hours." />
      ) : (
        <AddressForm address={address} />
      )}
      <Notice tone="error">{error}</Notice>
      {address && (
        <Button variant="quiet" pending={pending} onClick={() => run(() => removeEmailAction({}), router.refresh)}>
          Remove this address
        </Button>
      )}
    </Card>
  );
}
