import { Eye } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/accounts/action-button";
import { RefreshOn } from "@/components/site/refresh-on";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { NEXT_GAME_SUBJECT, type NextGameState } from "@/lib/server/games/next-game";
import { leaveNextGameAction } from "./actions";

export function WatchLink({ token, main }: { token: string; main?: boolean }): ReactElement {
  const t = useTranslations("join.late");
  return (
    <ButtonLink href={`/watch/${token}`} variant={main ? "accent" : "plain"} className="w-full">
      <Eye /> {t("watch")}
    </ButtonLink>
  );
}

/** For someone who has asked to be in the rematch. The page takes them to its lobby once there is one. */
export function AskedForNextGame({ token, state }: { token: string; state: NextGameState }): ReactElement {
  const t = useTranslations("join.late");
  return (
    <div className="grid gap-3">
      <RefreshOn subject={NEXT_GAME_SUBJECT} />
      {state === "refused" ? <Notice>{t("refused")}</Notice> : <Notice tone="good">{t("asked")}</Notice>}
      <WatchLink token={token} main />
      {state !== "refused" && (
        <ActionButton action={leaveNextGameAction} input={{ token }} variant="quiet">
          {t("takeBack")}
        </ActionButton>
      )}
    </div>
  );
}
