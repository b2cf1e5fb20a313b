import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import { readJson } from "@/lib/client/read";
import type { WebhookReply } from "@/lib/contracts/webhooks";
import { setWebhookAction, testWebhookAction } from "../actions";

const serviceNames = { discord: "Discord", slack: "Slack", ntfy: "ntfy" };

/** For the owner. The address is typed once and never shown again. */
export function GroupChat({ circleId }: { circleId: string }): ReactElement {
  const t = useTranslations("alerts.groupChat");
  const client = useQueryClient();
  const queryKey = ["webhook", circleId];
  const queryFn = (): Promise<WebhookReply> => readJson(`/circles/${circleId}/webhook`);
  const webhook = useQuery({ queryKey, queryFn, staleTime: 0 }).data?.webhook;
  const [tested, setTested] = useState(false);
  const { run, pending, error } = useAction();

  function show(reply: WebhookReply, afterTest = false): void {
    client.setQueryData(queryKey, reply);
    setTested(afterTest);
  }

  const form = useForm((values) => setWebhookAction({ circleId, url: values.url ?? "" }), show);
  if (!webhook) {
    return (
      <form {...form.props} className="grid gap-3">
        <p>{t("lead")}</p>
        <Field
          name="url"
          label={t("address")}
          hint={t("hint")}
          inputMode="url"
          dir="ltr"
          autoCapitalize="none"
          spellCheck={false}
          error={form.errorFor("url")}
        />
        <FormEnd form={form}>{t("connect")}</FormEnd>
      </form>
    );
  }
  return (
    <div className="grid gap-3">
      <p>{t("connected", { service: serviceNames[webhook.service] })}</p>
      <Notice tone="good">{tested && !pending && !error && !webhook.failure && t("arrived")}</Notice>
      <Notice tone="error">{error ?? (webhook.failure && t(`whyNot.${webhook.failure}`))}</Notice>
      <div className="flex flex-wrap gap-2">
        <Button
          variant="accent"
          pending={pending}
          onClick={() =>
            run(
              () => testWebhookAction({ circleId }),
              (reply) => show(reply, true),
            )
          }
        >
          {t("test")}
        </Button>
        <Button onClick={() => run(() => setWebhookAction({ circleId, url: null }), show)}>{t("stop")}</Button>
      </div>
    </div>
  );
}
