"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { claimNumber } from "@/components/invitations/claim-number";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import { callAction } from "@/lib/client/call-action";
import type { RejoinStatus } from "@/lib/contracts/devices";
import { askToRejoinAction, finishRejoinAction, rejoinStatusAction, withdrawRejoinAction } from "./actions";

const POLL_MS = { open: 2000, waiting: 15_000, ready: false, refused: false, "still-here": false } as const;

/** The asker agreed by asking, so an approval takes them in with no further press. */
function Approved({ path }: { path: string }): ReactElement {
  const t = useTranslations("devices.ask");
  const { run, pending, error } = useAction();
  const finish = (): void =>
    run(
      (attempt) => finishRejoinAction({ path }, attempt),
      () => location.replace(path),
    );
  const start = useEffectEvent(finish);
  useEffect(() => start(), []);
  return (
    <div className="grid gap-4">
      <Notice tone="error">{error}</Notice>
      <Button variant="accent" pending={pending} onClick={finish}>
        {t("enter")}
      </Button>
    </div>
  );
}

type Props = { path: string; name: string; rendered: RejoinStatus | null };

export function AskToRejoin({ path, name, rendered }: Props): ReactElement {
  const t = useTranslations("devices.ask");
  const client = useQueryClient();
  const queryKey = ["rejoin", path];
  const { data: status } = useQuery({
    queryKey,
    async queryFn() {
      const read = await callAction(() => rejoinStatusAction({ path }));
      if (!read.ok) throw new Error(read.error.code);
      return read.value;
    },
    initialData: rendered,
    refetchInterval: ({ state }) => (state.data ? POLL_MS[state.data.state] : false),
    gcTime: 0,
  });
  const show = (next: RejoinStatus | null): void => void client.setQueryData(queryKey, next);
  const form = useForm(({ name = "" }) => askToRejoinAction({ path, name }), show);
  const { run, pending, error } = useAction();

  if (status?.state === "ready") return <Approved path={path} />;
  if (status?.state === "open" || status?.state === "waiting") {
    return (
      <div className="grid gap-3">
        <div role="status" className="grid gap-2 rounded-card bg-paper p-4 text-center">
          <h2 className="flex items-center justify-center gap-2 text-xl">
            <LoaderCircle className="motion-safe:animate-spin" /> {t("waiting")}
          </h2>
          <p>
            {status.state === "waiting"
              ? t.rich("later", { when: () => <LocalTime at={status.readyAt} /> })
              : t("tell")}
          </p>
          <p className="text-muted">
            {t("number")}
            <strong className="block font-display text-4xl text-ink">{claimNumber(status.id)}</strong>
          </p>
        </div>
        <Notice tone="error">{error}</Notice>
        <Button
          variant="quiet"
          size="small"
          pending={pending}
          onClick={() => run(() => withdrawRejoinAction({ path }), show)}
        >
          {t("withdraw")}
        </Button>
      </div>
    );
  }
  return (
    <form {...form.props} className="grid gap-4">
      <Notice tone="error">{status && t(`ends.${status.state}`)}</Notice>
      <Field
        label={t("name")}
        name="name"
        autoComplete="given-name"
        required
        defaultValue={name}
        dir="auto"
        error={form.errorFor("name")}
      />
      <FormEnd form={form} variant="accent">
        {t("send")}
      </FormEnd>
    </form>
  );
}
