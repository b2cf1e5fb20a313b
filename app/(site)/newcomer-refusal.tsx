import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { withReturnPath } from "@/lib/contracts/return-path";
import { refuseNewcomer } from "@/lib/server/accounts/admission";
import { maySignUp } from "@/lib/server/accounts/sign-up";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";

/** What an invite link at `path` shows in place of its form, to a visitor whom the form would refuse. Otherwise null. */
export async function newcomerRefusal(token: string, path: string): Promise<ReactElement | null> {
  if ((await currentViewer()) || (await maySignUp(token))) return null;
  const [{ error }, language, t] = await Promise.all([refuseNewcomer(), currentLanguage(), getTranslations("auth")]);
  return (
    <div className="grid gap-4">
      <Notice>{translatorFor(language)(error.key)}</Notice>
      <ButtonLink href={withReturnPath("/sign-in", path)} variant="accent" size="large">
        {t("signIn.title")}
      </ButtonLink>
    </div>
  );
}
