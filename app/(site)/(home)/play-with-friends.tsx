"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { FieldFrame } from "@/components/ui/field-frame";
import { useForm } from "@/components/ui/use-form";
import { browserTimeZone } from "@/lib/client/time-zone";
import { hostGameAction } from "./actions";

/** A visitor's way from a name to a lobby of their own. */
export function PlayWithFriends(): ReactElement {
  const t = useTranslations("home.welcome");
  const router = useRouter();
  const form = useForm(
    ({ name = "" }, attempt) => hostGameAction({ name, timeZone: browserTimeZone() }, attempt),
    ({ game }) => router.push(`/games/${game.id}/lobby`),
  );
  return (
    <form {...form.props} className="grid gap-3">
      <FieldFrame label={t("name")} error={form.errorFor("name") ?? form.error}>
        {(control) => (
          <input {...control} name="name" dir="auto" autoComplete="given-name" enterKeyHint="go" className="control" />
        )}
      </FieldFrame>
      <Button type="submit" variant="accent" size="large" pending={form.pending} className="max-sm:px-3">
        {t("playWithFriends")}
      </Button>
    </form>
  );
}
