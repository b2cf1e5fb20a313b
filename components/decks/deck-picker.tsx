import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Select } from "@/components/ui/select";
import { makeArithmeticId, operations, parseArithmeticId, usualArithmetic } from "@/lib/decks/arithmetic";
import type { DeckSummary } from "@/lib/decks/deck";
import { isolate } from "@/lib/i18n/text";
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
};

/** Chooses no deck, a saved one, or arithmetic in a range. */
export function DeckPicker({ decks, value, onChange, error, classId }: Props): ReactElement {
  const t = useTranslations("decks");
  const arithmetic = value ? parseArithmeticId(value) : null;
  const isGone = value !== null && !arithmetic && !decks.some(({ id }) => id === value);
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
      <Link
        href={{ pathname: "/decks/import", query: classId && { class: classId } }}
        prefetch={false}
        className="link inline-block py-2.5"
      >
        {t("picker.make")}
      </Link>
    </div>
  );
}
