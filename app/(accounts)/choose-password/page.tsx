import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { PasswordForm } from "@/app/(site)/settings/password-form";
import { returnPath } from "@/lib/contracts/return-path";
import { readOverview } from "@/lib/server/accounts/overview";
import { requireViewer } from "@/lib/web/viewer";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("auth.choosePassword"))("title") };
}

type Props = { searchParams: Promise<{ next?: string }> };

export default async function ChoosePasswordPage({ searchParams }: Props): Promise<ReactElement> {
  const t = await getTranslations("auth.choosePassword");
  const next = returnPath((await searchParams).next);
  const viewer = await requireViewer(next);
  if (!viewer.username || !(await readOverview(viewer)).hasTemporaryPassword) redirect(next);
  return (
    <AuthPanel title={t("title")} lead={t("lead")}>
      <PasswordForm username={viewer.username} />
    </AuthPanel>
  );
}
