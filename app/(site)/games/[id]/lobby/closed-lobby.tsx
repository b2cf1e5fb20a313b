import { DoorClosed } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { withReturnPath } from "@/lib/contracts/return-path";

type Props = { reason: "cancelled" | "declined" | "gone" | "signed-out"; gameId: string };

export function ClosedLobby({ reason, gameId }: Props): ReactElement {
  const t = useTranslations("lobby.closed");
  const signedOut = reason === "signed-out";
  return (
    <div role="status">
      <EmptyState
        heading="h1"
        icon={<DoorClosed />}
        title={t(`reasons.${reason}.title`)}
        action={
          <ButtonLink variant="accent" href={signedOut ? withReturnPath("/sign-in", `/games/${gameId}/lobby`) : "/"}>
            {signedOut ? t("signIn") : t("back")}
          </ButtonLink>
        }
      >
        {t(`reasons.${reason}.words`)}
      </EmptyState>
    </div>
  );
}
