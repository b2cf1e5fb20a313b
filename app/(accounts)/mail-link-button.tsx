"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";
import type { Result } from "@/lib/contracts/result";

type Props = {
  token: string;
  send: (input: { token: string }) => Promise<Result>;
  label: string;
  done: string;
  doneBefore?: boolean;
};

/** A link in a mail acts only on a press, because mail scanners open every link. */
export function MailLinkButton({ token, send, label, done, doneBefore = false }: Props): ReactElement {
  const t = useTranslations("auth");
  const [isDone, setDone] = useState(doneBefore);
  const form = useForm(
    () => send({ token }),
    () => setDone(true),
  );
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <Notice tone="error">{form.error}</Notice>
      <Notice tone="good">{isDone && done}</Notice>
      {isDone ? (
        <ButtonLink href="/" variant="accent">
          {t("toGames")}
        </ButtonLink>
      ) : (
        <Button type="submit" variant="accent" pending={form.pending}>
          {label}
        </Button>
      )}
    </form>
  );
}
