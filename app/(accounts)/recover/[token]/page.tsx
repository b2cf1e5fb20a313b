import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { readRecoveryLink } from "@/lib/server/notifications/recovery-mail";
import { worded } from "@/lib/web/worded";
import { NewPasswordForm } from "./new-password-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("auth.recover"))("chooseTitle"), robots: { index: false } };
}

type Props = { params: Promise<{ token: string }> };

export default async function RecoveryLinkPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  return <NewPasswordForm token={token} username={await worded(await readRecoveryLink(token))} />;
}
