import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AuthCard } from "@/app/(auth)/auth-card";
import { MailLinkButton } from "@/app/(auth)/mail-link-button";
import { confirmEmailAction } from "./actions";

export const metadata: Metadata = { title: "Confirm your address", robots: { index: false } };

export default async function ConfirmEmailPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  const { token } = await params;
  return (
    <AuthCard title="Confirm your address" lead="We'll write when a game is waiting for you.">
      <MailLinkButton token={token} send={confirmEmailAction} label="Confirm" done="Your address is confirmed." />
    </AuthCard>
  );
}
