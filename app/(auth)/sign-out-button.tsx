"use client";

import { LogOut } from "lucide-react";
import type { ReactElement } from "react";
import { FieldError } from "@/components/ui/field-frame";
import { useForm } from "@/components/ui/use-form";
import { signOutAction } from "./actions";

export function SignOutButton({ className }: { className: string }): ReactElement {
  // A full page load, so that nothing of this person's stays in the tab's memory for the next.
  const form = useForm(
    () => signOutAction({}),
    () => window.location.assign("/"),
  );
  return (
    <form {...form.props}>
      <button type="submit" className={className}>
        <LogOut />
        Sign out
      </button>
      <FieldError>{form.error}</FieldError>
    </form>
  );
}
