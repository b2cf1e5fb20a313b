"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { SecretBox } from "@/components/account/secret-box";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { createTokenAction } from "./actions";

export function TokenForm(): ReactElement {
  const router = useRouter();
  const [token, setToken] = useState<string>();
  const form = useForm(
    ({ label = "" }) => createTokenAction({ label }),
    (made) => {
      setToken(made);
      form.reset();
      router.refresh();
    },
  );
  return (
    <>
      {token && (
        <SecretBox
          key={token}
          label="Your new token"
          secret={token}
          file={{ name: "snakes-and-ladders-token.txt", text: token }}
        >
          Copy it now: it won't be shown again. A program that has it can play as you for a year.
        </SecretBox>
      )}
      <form {...form.props} className="flex flex-col gap-4">
        <Field label="Name for a new token" name="label" autoComplete="off" required error={form.errorFor("label")} />
        <FormEnd form={form} className="sm:self-start">
          Create token
        </FormEnd>
      </form>
    </>
  );
}
