import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { MailLinkButton } from "@/app/(accounts)/mail-link-button";
import { unsubscribeAction } from "./actions";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("auth.unsubscribe"))("title"), robots: { index: false } };
}

export default async function UnsubscribePage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  const t = await getTranslations("auth.unsubscribe");
  const { token } = await params;
  return (
    <AuthPanel title={t("title")} lead={t("lead")}>
      <MailLinkButton token={token} send={unsubscribeAction} label={t("button")} done={t("done")} />
    </AuthPanel>
  );
}
