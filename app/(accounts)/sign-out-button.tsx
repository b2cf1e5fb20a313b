"use client";

import { LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { leaveFor } from "@/components/accounts/leave-for";
import { FieldError } from "@/components/ui/field-frame";
import { useForm } from "@/components/ui/use-form";
import { signOutAction } from "./actions";

export function SignOutButton({ className }: { className: string }): ReactElement {
  const t = useTranslations("auth");
  const form = useForm(
    () => signOutAction({}),
    () => leaveFor("/"),
  );
  return (
    <form {...form.props}>
      <button type="submit" className={className}>
        <LogOut className="rtl:-scale-x-100" />
        {t("signOut")}
      </button>
      <FieldError>{form.error}</FieldError>
    </form>
  );
}
