import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Estimate } from "@/app/(site)/new/estimate";
import { GameSection } from "@/app/(site)/new/game-section";
import { PaceSection } from "@/app/(site)/new/pace-section";
import { type BoardChoices, inputOf, type Settings, settingsOf } from "@/app/(site)/new/settings";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";
import type { DeckSummary } from "@/lib/decks/deck";
import { changeSettingsAction } from "./actions";
import { useLobby } from "./lobby-context";

/** The new-game form's choices again, for a lobby that exists. */
export function SettingsForm({
  boards,
  decks,
  onDone,
}: {
  boards: BoardChoices;
  decks: DeckSummary[];
  onDone: () => void;
}): ReactElement {
  const common = useTranslations("common");
  const { game, show } = useLobby();
  const [settings, setSettings] = useState(() => settingsOf({ ...game, deck: game.deck?.builtIn ?? game.deck?.id }));
  const players = Math.max(game.seats.length + game.invited.length, 2);
  const chosen = { settings, onChange: (change: Partial<Settings>) => setSettings({ ...settings, ...change }) };
  const form = useForm(() => show(changeSettingsAction({ gameId: game.id, ...inputOf(settings, players) })), onDone);
  return (
    <form {...form.props} className="grid grid-cols-[minmax(0,1fr)] gap-4">
      <GameSection {...chosen} boards={boards} decks={decks} nameError={form.errorFor("name")} />
      <PaceSection {...chosen} players={players} />
      <div className="sticky -bottom-4 z-30 -mb-4 grid gap-2 bg-card pt-2 pb-4 sm:-bottom-6 sm:-mb-6 sm:pb-6">
        {form.error ? <Notice tone="error">{form.error}</Notice> : <Estimate settings={settings} players={players} />}
        <Button type="submit" variant="accent" pending={form.pending}>
          {common("save")}
        </Button>
      </div>
    </form>
  );
}
