import { ArrowLeftRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import type { ColumnUse, Table } from "@/lib/files/table";
import type { ImportSource } from "./use-import-source";

const SEPARATORS = {
  "\t": "tab",
  ",": "comma",
  ";": "semicolon",
  "-": "dash",
  "=": "equals",
  " ": "space",
  "": "none",
} as const;
const OTHER = "other";
const SHOWN = { above: 2, below: 4, starts: 15 };

type Props<Use> = {
  source: ImportSource<Use>;
  table: Table<Use> | null;
  /** What a column can be taken for. Swapping exchanges the first two. */
  uses: readonly [Use, Use, ...Use[]];
  /** The text can't be read as it is laid out now. */
  hasProblem: boolean;
};

function SeparatorField({
  value,
  onChange,
}: {
  value: string | null;
  onChange: (separator?: string) => void;
}): ReactElement {
  const t = useTranslations("files.preview");
  const [typed, setTyped] = useState<string | null>(null);
  const own = typed ?? (value === null || Object.hasOwn(SEPARATORS, value) ? null : value);
  return (
    <>
      <Select
        label={t("separator")}
        value={own === null ? (value ?? "auto") : OTHER}
        onChange={({ target }) => {
          setTyped(target.value === OTHER ? "" : null);
          if (target.value !== OTHER) onChange(target.value === "auto" ? undefined : target.value);
        }}
      >
        <option value="auto">{t("separators.auto")}</option>
        {Object.entries(SEPARATORS).map(([separator, name]) => (
          <option key={name} value={separator}>
            {t(`separators.${name}`)}
          </option>
        ))}
        <option value={OTHER}>{t("separators.other")}</option>
      </Select>
      {own !== null && (
        <Field
          label={t("ownSeparator")}
          dir="ltr"
          maxLength={10}
          autoCapitalize="off"
          value={own}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(target.value);
          }}
        />
      )}
    </>
  );
}

function Columns<Use extends ColumnUse>({
  source,
  table,
  uses,
}: Omit<Props<Use>, "hasProblem"> & { table: Table<Use> }): ReactElement {
  const t = useTranslations("files.preview");
  const start = table.rows.filter(({ number }) => number < table.firstRow).length;
  const rows = table.rows.slice(Math.max(0, start - SHOWN.above), start + SHOWN.below);
  const more = table.rows.length - start - SHOWN.below;
  const columns = [...table.uses.keys()].filter((at) => table.rows.some(({ cells }) => cells[at]?.trim()));

  function take(column: number, use: Use | null): void {
    // A card has one question, so the column that held it takes the other's place.
    const moved = (other: Use | null): Use | null =>
      use === "question" && other === use ? (table.uses[column] ?? null) : other;
    source.choose({ uses: table.uses.map((other, at) => (at === column ? use : moved(other))) });
  }

  return (
    <div>
      <div className="relative overflow-x-auto rounded-control bg-sunk p-1.5">
        <table aria-label={t("title")} className="w-full text-sm">
          <thead>
            <tr>
              <td />
              {columns.map((at, shown) => (
                <th key={at} scope="col" className="p-0.5 text-start">
                  <select
                    aria-label={t("column", { number: shown + 1 })}
                    className={`control field-sizing-content w-auto min-w-24 px-1.5 text-base ${table.uses[at] ? "font-bold" : "font-normal text-muted"}`}
                    autoComplete="off"
                    value={table.uses[at] ?? ""}
                    onChange={({ target }) => take(at, uses.find((use) => use === target.value) ?? null)}
                  >
                    {uses.map((use: ColumnUse) => (
                      <option key={use} value={use}>
                        {t(`uses.${use}`)}
                      </option>
                    ))}
                    <option value="">{t("uses.none")}</option>
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }, row) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: one line of a typed list may hold several rows
              <tr key={row}>
                <th scope="row" className="w-6 px-1 text-end font-normal text-muted tabular-nums">
                  {number}
                </th>
                {columns.map((at) => (
                  <td
                    key={at}
                    className={`max-w-0 truncate px-2.5 py-1 ${table.uses[at] && number >= table.firstRow ? "font-semibold" : "text-muted line-through"}`}
                  >
                    <Name>{cells[at]?.slice(0, 100)}</Name>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more > 0 && <p className="mt-1 text-muted text-sm">{t("moreRows", { count: more })}</p>}
    </div>
  );
}

/** A file's first rows, with what each column is taken for. The reader's guess is only where the person starts from. */
export function TablePreview<Use extends ColumnUse>({ source, table, uses, hasProblem }: Props<Use>): ReactElement {
  const t = useTranslations("files.preview");
  const [first, second] = uses;
  const { sheets, sheet, choices } = source;
  const taken = table?.uses ?? [];
  const canSwap =
    taken.includes(first) && taken.includes(second) && !taken.some((use) => use === "choice" || use === "wrong");
  const swap = (): void =>
    source.choose({ uses: taken.map((use) => (use === first ? second : use === second ? first : use)) });
  const numbers = table
    ? [...new Set([...table.rows.slice(0, SHOWN.starts).map(({ number }) => number), table.firstRow])]
    : [];
  const wantsLook = hasProblem || taken.length > 1 || sheets.length > 1 || Object.keys(choices).length > 0;
  return (
    <Disclosure title={t("title")} open={wantsLook} className="min-w-0">
      {sheets.length > 1 && (
        <Select
          label={t("sheet")}
          value={sheet ?? ""}
          onChange={({ target }) => source.chooseSheet(Number(target.value))}
        >
          {sheet === null && <option value="" disabled />}
          {sheets.map(({ name }, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: shortened names may be alike
            <option key={at} value={at}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {table && <Columns {...{ source, table, uses }} />}
      {canSwap && (
        <Button size="small" onClick={swap}>
          <ArrowLeftRight /> {t("swap")}
        </Button>
      )}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] items-end gap-3">
        <SeparatorField value={table?.separator ?? null} onChange={source.chooseSeparator} />
        {table && (
          <Select
            label={t("firstRow")}
            value={table.firstRow}
            onChange={({ target }) => source.choose({ firstRow: Number(target.value) })}
          >
            {numbers
              .sort((a, b) => a - b)
              .map((number) => (
                <option key={number}>{number}</option>
              ))}
          </Select>
        )}
      </div>
    </Disclosure>
  );
}
