import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RecoveryCode } from "@/components/account/recovery-code";
import { ButtonLink } from "@/components/ui/button";
import { AuthCard } from "./auth-card";

export type NewCode = { username: string; code: string };

type Props = NewCode & { after: "signUp" | "recovery"; next?: string };

/** The last step of signing up or getting back in. */
export function CodeHandover({ after, next = "/", ...code }: Props): ReactElement {
  const t = useTranslations("auth.handover");
  return (
    <AuthCard title={t(`after.${after}.title`)} lead={t(`after.${after}.lead`)}>
      <RecoveryCode {...code} />
      <ButtonLink href={next} replace variant="accent" size="large" className="w-full">
        {t("continue")}
      </ButtonLink>
    </AuthCard>
  );
}
