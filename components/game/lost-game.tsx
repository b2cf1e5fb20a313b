import { DoorOpen, LogIn } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SiteFrame } from "@/components/site/site-frame";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import type { LiveGame } from "@/lib/client/game-query";
import { withReturnPath } from "@/lib/contracts/return-path";

type Props = { reason: NonNullable<LiveGame["lost"]>; gameId: string; watching: boolean };

/** In place of a game that was on screen and may no longer be seen. */
export function LostGame({ reason, gameId, watching }: Props): ReactElement {
  const t = useTranslations("game.lost");
  const common = useTranslations("common");
  const signIn = (
    <ButtonLink variant="accent" href={withReturnPath("/back", `/games/${gameId}`)}>
      {t("signIn")}
    </ButtonLink>
  );
  return (
    <SiteFrame>
      {!watching && <title>{common("appName")}</title>}
      <div role="alert">
        {reason === "signed-out" && !watching ? (
          <EmptyState heading="h1" icon={<LogIn />} title={t("signedOut")} action={signIn}>
            {t("signedOutText")}
          </EmptyState>
        ) : (
          <EmptyState
            heading="h1"
            icon={<DoorOpen />}
            title={watching ? t("linkOff") : t("removed")}
            action={<ButtonLink href="/">{t("goHome")}</ButtonLink>}
          >
            {watching ? t("linkOffText") : t("removedText")}
          </EmptyState>
        )}
      </div>
    </SiteFrame>
  );
}
