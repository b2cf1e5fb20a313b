"use client";

import { Layers } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useDeferredValue, useMemo, useState } from "react";
import { openFileAction } from "@/app/(site)/boards/actions";
import { ImportBox, ImportNotes } from "@/components/editing/import-box";
import { SaveForm } from "@/components/editing/save-form";
import { TablePreview } from "@/components/editing/table-preview";
import { useImportSource } from "@/components/editing/use-import-source";
import { EmptyState } from "@/components/ui/empty-state";
import { Panel } from "@/components/ui/panel";
import { Switch } from "@/components/ui/switch";
import { limits } from "@/lib/contracts/limits";
import { kindOfCard } from "@/lib/decks/deck";
import { toMultipleChoice } from "@/lib/decks/multiple-choice";
import type { DeckUse } from "@/lib/decks/read/reading";
import { deckSheet, importDeck, readDeck } from "@/lib/decks/read-deck";
import { AccentsSwitch } from "../accents-switch";
import { CardList } from "../card-list";
import { saveCards } from "../save-cards";

/** With `classId`, the new deck goes straight to that class's next lesson. */
export function Importer({ classId }: { classId?: string }): ReactElement {
  const t = useTranslations("decks");
  const editing = useTranslations("editing.import");
  const source = useImportSource<DeckUse>("import:deck");
  const { choices } = source;
  const text = useDeferredValue(source.tooLarge ? "" : source.text);
  const [asChoices, setAsChoices] = useState(false);
  const [ignoreAccents, setIgnoreAccents] = useState(false);
  const imported = useMemo(() => (text.trim() === "" ? null : importDeck(text, choices)), [text, choices]);
  const read = imported?.result;
  const given = read?.ok ? read.value.deck.cards : null;
  const cards = useMemo(() => (given && asChoices ? toMultipleChoice(given) : given), [given, asChoices]);
  const pairs = given?.filter((card) => kindOfCard(card) === "typed").length ?? 0;

  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
      <ImportBox
        source={source}
        open={openFileAction}
        read={async (sheets) => {
          const sheet = deckSheet(sheets);
          return { sheet, result: readDeck(sheet.text) };
        }}
        hint={t("importer.hint")}
        example={t("importer.example").replaceAll(" | ", "\n")}
        problem={read?.ok === false ? read.error : undefined}
      >
        {imported && (
          <TablePreview
            source={source}
            table={imported.table}
            uses={["question", "right", "wrong", "choice"]}
            hasProblem={!read?.ok}
          />
        )}
      </ImportBox>
      {read?.ok && cards ? (
        <Panel title={t("cards", { count: cards.length })} aria-label={editing("preview")} className="space-y-3">
          <ImportNotes notes={[...source.notes, ...read.value.notes]} />
          <SaveForm
            library="decks"
            keptAs="imported-deck"
            suggestion={[...(source.fileName || t("suggestion"))].slice(0, limits.deckName).join("")}
            save={text === source.text ? saveCards({ cards, ignoreAccents }) : null}
            onSaved={() => source.setText(null)}
            pathOf={(id) => (classId ? `/classes/${classId}?deck=${id}` : `/decks/${id}`)}
          >
            {pairs > 1 && (
              <Switch
                label={t("toChoices.label")}
                hint={t("toChoices.hint")}
                checked={asChoices}
                onChange={(event) => setAsChoices(event.target.checked)}
              />
            )}
            {cards.some((card) => kindOfCard(card) === "typed") && (
              <AccentsSwitch on={ignoreAccents} onChange={setIgnoreAccents} />
            )}
          </SaveForm>
          <CardList cards={cards} />
        </Panel>
      ) : (
        <Panel>
          <EmptyState icon={<Layers />} title={t("importer.empty")}>
            {editing("nothingSaved")}
          </EmptyState>
        </Panel>
      )}
    </div>
  );
}
