import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RecoveryCode } from "@/components/accounts/recovery-code";
import { tags } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { markCodeSavedAction } from "./actions";
import { AuthPanel } from "./auth-panel";
import { forgetNewCode, type NewCode } from "./use-new-code";

type Props = NewCode & { after: "signUp" | "recovery"; next?: string };

/** The last step of signing up or getting back in. */
export function CodeHandover({ after, next = "/", username, code, removedEmail, removedOthers }: Props): ReactElement {
  const t = useTranslations("auth.handover");
  function onContinue(): void {
    forgetNewCode();
    // If this is lost, Settings only doubts a code that was saved.
    markCodeSavedAction({ code }).catch(() => {});
  }
  return (
    <AuthPanel title={t(`after.${after}.title`)} lead={t(`after.${after}.lead`)}>
      {after === "signUp" && <p>{t.rich("yourUsername", { username: `@${username}`, ...tags })}</p>}
      <RecoveryCode username={username} code={code} />
      {removedOthers && <Notice>{t("removedOthers")}</Notice>}
      {removedEmail && <Notice>{t.rich("removedEmail", { email: removedEmail, ...tags })}</Notice>}
      <ButtonLink href={next} replace onClick={onContinue} variant="accent" size="large" className="w-full">
        {t("continue")}
      </ButtonLink>
    </AuthPanel>
  );
}
