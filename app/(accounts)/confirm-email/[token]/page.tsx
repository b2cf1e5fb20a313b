import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { DeadLink } from "@/app/(accounts)/dead-link";
import { MailLinkButton } from "@/app/(accounts)/mail-link-button";
import { readConfirmationLink } from "@/lib/server/notifications/email-address";
import { confirmEmailAction } from "./actions";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("auth.confirm"))("title"), robots: { index: false } };
}

export default async function ConfirmEmailPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  const t = await getTranslations("auth.confirm");
  const { token } = await params;
  const link = await readConfirmationLink(token);
  if (!link.ok) return <DeadLink why={link.error} renewAt="/settings/notifications" />;
  return (
    <AuthPanel title={t("title")} lead={t("lead")}>
      <MailLinkButton
        token={token}
        send={confirmEmailAction}
        label={t("button")}
        done={t("done")}
        doneBefore={link.value.confirmed}
      />
    </AuthPanel>
  );
}
