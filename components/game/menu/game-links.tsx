import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { GameLinkButton } from "@/components/invitations/game-link-button";
import { useActor, useScene } from "../scene";

export function GameLinks(): ReactElement {
  const t = useTranslations("game.links");
  const { game, isHost } = useScene();
  const { actions } = useActor();
  const link = { gameId: game.id, isHost: isHost || !game.host, read: actions.links, set: actions.switchLink };
  return (
    <div className="grid gap-3">
      <p>{t("watch")}</p>
      <GameLinkButton kind="watch" {...link} />
      <p className="pt-2">{t("invite")}</p>
      <GameLinkButton kind="invite" {...link} />
    </div>
  );
}
