import { MessageCircleQuestion } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { DeckPicker } from "@/components/decks/deck-picker";
import { Name } from "@/components/i18n/tags";
import { ChoiceTile, ChoiceTiles } from "@/components/ui/choice-tiles";
import { Disclosure } from "@/components/ui/disclosure";
import { Select } from "@/components/ui/select";
import type { DeckSummary } from "@/lib/decks/deck";
import { parseDeckChoice } from "@/lib/decks/sides";
import { botAccuracy } from "@/lib/odds/strategy";
import { SectionIcon } from "./section-icon";
import { accuracies, type SettingsProps } from "./settings";

/** When questions are asked, and how many right answers the estimates suppose. */
export function AskingChoices({ settings: { ask, accuracy }, onChange }: SettingsProps): ReactElement {
  const t = useTranslations("newGame.deck");
  return (
    <>
      <ChoiceTiles legend={t("when")} className="sm:grid-cols-2">
        {(["jumps", "roll"] as const).map((when) => (
          <ChoiceTile
            key={when}
            name="ask"
            label={t(`ask.${when}.name`)}
            hint={t(`ask.${when}.hint`)}
            checked={ask === when}
            onChange={() => onChange({ ask: when })}
          />
        ))}
      </ChoiceTiles>
      <Select
        label={t("accuracy")}
        value={accuracy}
        onChange={({ target }) => onChange({ accuracy: Number(target.value) })}
      >
        {accuracies.map((share) => (
          <option key={share} value={share}>
            {t("share", { share })}
          </option>
        ))}
      </Select>
    </>
  );
}

export function QuestionsSection({
  decks,
  settings,
  onChange,
}: SettingsProps & { decks: DeckSummary[] }): ReactElement {
  const t = useTranslations("newGame.deck");
  const { deck, ask } = settings;
  const name = decks.find(({ id }) => id === parseDeckChoice(deck ?? "").id)?.name;
  return (
    <Disclosure
      title={t("title")}
      summary={
        <>
          {name && (
            <span className="block font-bold text-ink">
              <Name>{name}</Name>
            </span>
          )}
          {deck ? t(`ask.${ask}.name`) : t("none")}
        </>
      }
      icon={<SectionIcon icon={MessageCircleQuestion} className="bg-square-3" />}
    >
      <DeckPicker decks={decks} value={deck} onChange={(id) => onChange({ deck: id })} />
      {deck && (
        <>
          <AskingChoices settings={settings} onChange={onChange} />
          <p className="text-muted text-sm">{t("bots", botAccuracy)}</p>
        </>
      )}
    </Disclosure>
  );
}
