import { Unlink } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AuthCard } from "@/app/(auth)/auth-card";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { readRecoveryLink } from "@/lib/server/accounts/recovery-mail";
import { NewPasswordForm } from "./new-password-form";

export const metadata: Metadata = { title: "Choose a new password", robots: { index: false } };

type Props = { params: Promise<{ token: string }> };

export default async function RecoveryLinkPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  const username = await readRecoveryLink(token);
  if (!username.ok) {
    const again = (
      <ButtonLink href="/recover" variant="accent">
        Get a new link
      </ButtonLink>
    );
    return (
      <EmptyState icon={<Unlink />} heading="h1" title="This link no longer works" action={again}>
        {username.error.message}
      </EmptyState>
    );
  }
  return (
    <AuthCard title="Choose a new password" lead="This signs you in here, and out everywhere else.">
      <NewPasswordForm token={token} username={username.value} />
    </AuthCard>
  );
}
