import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Link } from "@/components/ui/link";
import { Select } from "@/components/ui/select";
import { makeArithmeticId, operations, parseArithmeticId, usualArithmetic } from "@/lib/decks/arithmetic";
import type { DeckSummary } from "@/lib/decks/deck";
import { makeDeckChoice, parseDeckChoice } from "@/lib/decks/sides";
import { isolate } from "@/lib/i18n/text";
import { AskingFields } from "./asking-fields";
import { RangeFields } from "./range-fields";

type Props = {
  /** From `deckChoices`. */
  decks: readonly DeckSummary[];
  /** What `findDeck` takes, or null for no deck. */
  value: string | null;
  onChange: (id: string | null) => void;
  error?: string;
  /** The class to come back to with a new deck. */
  classId?: string;
  /** Cards on paper have no direction and no voice. */
  forPaper?: boolean;
};

/** Chooses no deck, a saved one, or arithmetic in a range. */
export function DeckPicker({ decks, value: choice, onChange, error, classId, forPaper }: Props): ReactElement {
  const t = useTranslations("decks");
  const chosen = choice === null ? null : parseDeckChoice(choice);
  const value = chosen?.id ?? null;
  const deck = decks.find(({ id }) => id === value);
  const arithmetic = value ? parseArithmeticId(value) : null;
  const isGone = value !== null && !arithmetic && !deck;
  return (
    <div className="space-y-3">
      <Select
        label={t("picker.label")}
        error={error}
        value={arithmetic ? makeArithmeticId(usualArithmetic[arithmetic.operation]) : (value ?? "")}
        onChange={(event) => onChange(event.target.value || null)}
      >
        <option value="">{t("picker.none")}</option>
        {isGone && <option value={value}>{t("picker.earlier")}</option>}
        {decks.map(({ id, name, count }) => (
          <option key={id} value={id}>
            {t("picker.option", { name: isolate(name), count })}
          </option>
        ))}
        <optgroup label={t("builtIn")}>
          {operations.map((operation) => (
            <option key={operation} value={makeArithmeticId(usualArithmetic[operation])}>
              {t(`operations.${operation}`)}
            </option>
          ))}
        </optgroup>
      </Select>
      {arithmetic && <RangeFields key={arithmetic.operation} arithmetic={arithmetic} onChange={onChange} />}
      {deck && chosen && !forPaper && (
        <AskingFields
          key={deck.id}
          deck={deck}
          asking={chosen}
          onChange={(asking) => onChange(makeDeckChoice({ ...asking, id: deck.id }))}
        />
      )}
      <Link
        href={{ pathname: "/decks/import", query: classId && { class: classId } }}
        className="link inline-block py-2.5"
      >
        {t("picker.make")}
      </Link>
    </div>
  );
}
