"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { SecretBox } from "@/components/account/secret-box";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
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
        <Notice tone="error">{form.error}</Notice>
        <Button type="submit" pending={form.pending} className="sm:self-start">
          Create token
        </Button>
      </form>
    </>
  );
}
