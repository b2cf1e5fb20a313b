import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/components/ui/use-form";
import type { Game } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";
import type { DeckSummary } from "@/lib/decks/deck";
import { Estimate } from "./estimate";
import { GameSection } from "./game-section";
import { PaceSection } from "./pace-section";
import { type BoardChoices, inputOf, type Settings, settingsOf } from "./settings";

export type ChangeSettingsProps = { boards: BoardChoices; decks: DeckSummary[]; onDone: () => void };

type Props = ChangeSettingsProps & {
  /** Without a `name`, none is asked for. */
  saved: Pick<Game, "board" | "rules" | "pace" | "turnLimit" | "deck"> & { name?: Game["name"] };
  players: number;
  save: (input: ReturnType<typeof inputOf>) => Promise<Result<unknown>>;
};

/** The new-game form's choices again, in a dialog. */
export function ChangeSettings({ boards, decks, saved, save, onDone, ...table }: Props): ReactElement {
  const common = useTranslations("common");
  const { name, deck } = saved;
  const [settings, setSettings] = useState(() =>
    settingsOf({ ...saved, name: name ?? null, deck: deck?.builtIn ?? deck?.id }),
  );
  const players = Math.max(table.players, 2);
  const chosen = { settings, onChange: (change: Partial<Settings>) => setSettings({ ...settings, ...change }) };
  const form = useForm(() => save(inputOf(settings, players)), onDone);
  return (
    <form {...form.props} className="grid grid-cols-[minmax(0,1fr)] gap-4">
      <GameSection
        {...chosen}
        boards={boards}
        decks={decks}
        nameless={name === undefined}
        nameError={form.errorFor("name")}
      />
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
