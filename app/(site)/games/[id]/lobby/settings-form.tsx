import type { ReactElement } from "react";
import { ChangeSettings, type ChangeSettingsProps } from "@/app/(site)/new/change-settings";
import { changeSettingsAction } from "./actions";
import { useLobby } from "./lobby-context";

export function SettingsForm(props: ChangeSettingsProps): ReactElement {
  const { game, show } = useLobby();
  return (
    <ChangeSettings
      {...props}
      saved={game}
      players={game.seats.length + game.invited.length}
      save={(input) => show(changeSettingsAction({ gameId: game.id, ...input }))}
    />
  );
}
