"use client";

import { Fingerprint, LogIn } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useBrowserHasPasskeys, usePasskey } from "@/components/accounts/use-passkey";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { browserTimeZone } from "@/lib/client/time-zone";
import { isolate } from "@/lib/i18n/text";
import { beginPasskeySignInAction, continueWithProviderAction, signInWithPasskeyAction } from "./actions";

/** Signs in where the page is, which is then shown afresh. */
export function PasskeyButton(): ReactElement | null {
  const t = useTranslations("auth.passkey");
  const router = useRouter();
  const [begin, passkey] = [useAction(), usePasskey()];
  if (!useBrowserHasPasskeys()) return null;
  function onClick(): void {
    begin.run(
      () => beginPasskeySignInAction({}),
      (options) => passkey.sign(options, signInWithPasskeyAction, router.refresh),
    );
  }
  return (
    <>
      <Button pending={begin.pending || passkey.pending} onClick={onClick} className="w-full">
        <Fingerprint />
        {t("signIn")}
      </Button>
      <Notice tone="error">{begin.error ?? passkey.error}</Notice>
    </>
  );
}

/** Signs in or up at the provider called `name`, and comes back to `next`. */
export function ProviderButton({ name, next }: { name: string; next: string }): ReactElement {
  const t = useTranslations("auth.provider");
  const { run, pending, error } = useAction();
  function onClick(): void {
    run(
      () => continueWithProviderAction({ next, timeZone: browserTimeZone() }),
      (address) => location.assign(address),
    );
  }
  return (
    <>
      <Button pending={pending} onClick={onClick} className="wrap-anywhere w-full">
        <LogIn className="rtl:-scale-x-100" />
        {t("continue", { name: isolate(name) })}
      </Button>
      <Notice tone="error">{error}</Notice>
    </>
  );
}
