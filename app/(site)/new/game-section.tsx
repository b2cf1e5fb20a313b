import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { LittleOnesSwitch } from "@/components/game/children/little-ones-switch";
import { Field } from "@/components/ui/field";
import { limits } from "@/lib/contracts/limits";
import type { DeckSummary } from "@/lib/decks/deck";
import { littleOnes, presetBoards, type RuleSet } from "@/lib/engine/presets";
import { isForLittleOnes } from "@/lib/engine/traits";
import { BoardSection } from "./board-section";
import { rulesOf } from "./house-rules";
import { QuestionsSection } from "./questions-section";
import { RulesSection } from "./rules-section";
import type { BoardChoices, SettingsProps } from "./settings";

type Props = SettingsProps & { boards: BoardChoices; decks?: DeckSummary[]; nameError?: string; nameless?: boolean };

/** What is played: a row for each thing that can be chosen. */
export function GameSection({ boards, decks, nameError, nameless, settings, onChange }: Props): ReactElement {
  const t = useTranslations("newGame");
  // Someone who has never had a deck finds questions among the rules, and meets no more choices than that.
  const [usesDecks] = useState(Boolean(decks?.length || settings.deck));
  const questions = decks && <QuestionsSection decks={decks} settings={settings} onChange={onChange} />;

  function pickSet(set: RuleSet): void {
    onChange({
      houseRules: rulesOf(set),
      board: settings.boardPicked ? settings.board : presetBoards[set.board ?? "classic"],
    });
  }

  function switchLittleOnes(on: boolean): void {
    const set = on ? littleOnes : undefined;
    onChange({ houseRules: rulesOf(set), board: presetBoards[set?.board ?? "classic"], boardPicked: false });
  }

  return (
    <div className="divide-y-2 divide-line *:py-1.5">
      <LittleOnesSwitch on={isForLittleOnes(settings.houseRules)} onChange={switchLittleOnes} />
      <BoardSection boards={boards} settings={settings} onChange={onChange} />
      <RulesSection rules={settings.houseRules} onChange={(houseRules) => onChange({ houseRules })} onPickSet={pickSet}>
        {!usesDecks && questions}
      </RulesSection>
      {usesDecks && questions}
      {!nameless && (
        <Field
          name="name"
          label={t("name")}
          placeholder={t("namePlaceholder")}
          className="pt-3!"
          dir="auto"
          maxLength={limits.gameName}
          value={settings.name}
          onChange={({ target }) => onChange({ name: target.value })}
          error={nameError}
        />
      )}
    </div>
  );
}
