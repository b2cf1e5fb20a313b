import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AuthCard } from "@/app/(auth)/auth-card";
import { MailLinkButton } from "@/app/(auth)/mail-link-button";
import { unsubscribeAction } from "./actions";

export const metadata: Metadata = { title: "Stop emails", robots: { index: false } };

export default async function UnsubscribePage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  const { token } = await params;
  return (
    <AuthCard title="Stop emails" lead="Your games go on. You can turn emails on again in Settings.">
      <MailLinkButton
        token={token}
        send={unsubscribeAction}
        label="Stop emails about games"
        done="Done. We won't write to you about games."
      />
    </AuthCard>
  );
}
