import { Hand } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { currentViewer } from "@/lib/web/viewer";

export const metadata: Metadata = { title: "Account deleted" };

export default async function GoodbyePage(): Promise<ReactElement> {
  if (await currentViewer()) redirect("/");
  return (
    <EmptyState
      icon={<Hand />}
      heading="h1"
      title="Your account is deleted"
      action={<ButtonLink href="/">Home</ButtonLink>}
    >
      Thank you for playing. You are welcome back any time.
    </EmptyState>
  );
}
