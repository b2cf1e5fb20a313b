import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { AuthCard } from "@/app/(auth)/auth-card";
import { PasswordForm } from "@/app/(site)/settings/password-form";
import { returnPath } from "@/lib/contracts/return-path";
import { readOverview } from "@/lib/server/accounts/overview";
import { requireViewer } from "@/lib/web/viewer";

export const metadata: Metadata = { title: "Choose your own password" };

type Props = { searchParams: Promise<{ next?: string }> };

export default async function ChoosePasswordPage({ searchParams }: Props): Promise<ReactElement> {
  const next = returnPath((await searchParams).next);
  const viewer = await requireViewer(next);
  if (!viewer.username || !(await readOverview(viewer)).hasTemporaryPassword) redirect(next);
  return (
    <AuthCard title="Choose your own password" lead="The one that you were given lasts only a day.">
      <PasswordForm username={viewer.username} />
    </AuthCard>
  );
}
