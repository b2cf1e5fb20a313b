"use client";

import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";
import type { Result } from "@/lib/contracts/result";

type Props = { token: string; send: (input: { token: string }) => Promise<Result>; label: string; done: string };

/** A link in a mail acts only on a press, because mail scanners open every link. */
export function MailLinkButton({ token, send, label, done }: Props): ReactElement {
  const form = useForm(() => send({ token }));
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <Notice tone="error">{form.error}</Notice>
      <Notice tone="good">{form.done && done}</Notice>
      {form.done ? (
        <ButtonLink href="/" variant="accent">
          Go to my games
        </ButtonLink>
      ) : (
        <Button type="submit" variant="accent" pending={form.pending}>
          {label}
        </Button>
      )}
    </form>
  );
}
