import { useTranslations } from "next-intl";
import { type ReactElement, useMemo } from "react";
import { openFileAction } from "@/app/(site)/boards/actions";
import { FileButton, ImportNotes } from "@/components/editing/import-box";
import { TablePreview } from "@/components/editing/table-preview";
import { type ImportSource, useImportSource } from "@/components/editing/use-import-source";
import { Name } from "@/components/i18n/tags";
import { useSay } from "@/components/i18n/use-say";
import { TextArea } from "@/components/ui/field";
import { importNames, type NameUse, namesSheet, type ReadNames, readNames } from "@/lib/classes/read-names";
import { groupLimits } from "@/lib/contracts/groups";
import type { Imported } from "@/lib/files/table";

/** What is in the box, and the names that are read from it. */
type NamesList = Imported<ReadNames, NameUse> & { source: ImportSource<NameUse>; names: string[] };

export function useNamesList(keptAs: string): NamesList {
  const source = useImportSource<NameUse>(keptAs);
  const { text, choices } = source;
  const { table, result } = useMemo(() => importNames(text, choices), [text, choices]);
  return { source, table, result, names: result.ok ? result.value.names : [] };
}

/** A box to paste a list or open a register in. A plain list of names needs no preview of its columns. */
export function NamesField({ list, error }: { list: NamesList; error?: string }): ReactElement {
  const t = useTranslations("classes.names");
  const say = useSay();
  const { source, table, result, names } = list;
  const problem = result.ok || source.text.trim() === "" ? undefined : say(result.error);
  const notes = result.ok ? result.value.notes.filter(({ key }) => key !== "files.columnLeftOut") : [];
  const hasLayout =
    table?.separator !== "" || "separator" in source.choices || source.text.includes(",") || notes.length > 0;
  return (
    <div className="min-w-0 space-y-3">
      <TextArea
        name="names"
        label={t("label")}
        hint={t("hint")}
        rows={6}
        dir="auto"
        spellCheck={false}
        value={source.text}
        onChange={({ target }) => source.setText(target.value)}
        error={problem ?? error}
      />
      <FileButton
        source={source}
        open={openFileAction}
        read={async (sheets) => {
          const sheet = namesSheet(sheets);
          return { sheet, result: readNames(sheet.text) };
        }}
      />
      {(hasLayout || "firstRow" in source.choices) && (
        <TablePreview {...{ source, table }} uses={["name", "surname"]} hasProblem={!result.ok} />
      )}
      <ImportNotes notes={notes} />
      {names.length > 0 && (
        <p className="flex flex-wrap items-center gap-1.5 text-sm">
          <strong className="me-1">{t("count", { count: names.length })}</strong>
          {names.slice(0, groupLimits.members.class).map((name, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a list may have the same name twice
            <Name key={index} className="max-w-full truncate rounded-full bg-sunk px-2.5 py-0.5">
              {name}
            </Name>
          ))}
        </p>
      )}
    </div>
  );
}
