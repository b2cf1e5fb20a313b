import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Name } from "@/components/i18n/tags";
import { TextArea } from "@/components/ui/field";
import { readNames } from "@/lib/classes/read-names";
import { groupLimits } from "@/lib/contracts/groups";

type Props = { text: string; onChange: (text: string) => void; error?: string };

/** A box to paste a list into, and the names that are read from it. */
export function NamesField({ text, onChange, error }: Props): ReactElement {
  const t = useTranslations("classes.names");
  const names = readNames(text);
  return (
    <div className="space-y-2">
      <TextArea
        name="names"
        label={t("label")}
        hint={t("hint")}
        rows={7}
        dir="auto"
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => onChange(target.value)}
        error={error}
      />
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
