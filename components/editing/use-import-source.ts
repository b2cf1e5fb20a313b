import { useMemo, useState } from "react";
import { useKeptText } from "@/components/ui/use-kept-text";
import { limits } from "@/lib/contracts/limits";
import type { ChosenLayout } from "@/lib/files/table";
import type { Sheet } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";

export type OpenedFile = { name: string; sheets: Sheet[] };

/** The text that is being imported, the file that it came from, and how the person wants it read. */
export type ImportSource<Use> = {
  text: string;
  /** Null forgets the text, once it has been saved. */
  setText: (text: string | null) => void;
  tooLarge: boolean;
  /** Puts one of a file's sheets in the box. */
  take: (file: OpenedFile, sheet: Sheet) => void;
  sheets: Sheet[];
  /** Which sheet is in the box, the file's name and the sheet's notes, for as long as the text is unchanged. */
  sheet: number | null;
  fileName: string;
  notes: Phrase[];
  choices: ChosenLayout<Use>;
  choose: (choices: ChosenLayout<Use>) => void;
  chooseSeparator: (separator?: string) => void;
  chooseSheet: (sheet: number) => void;
};

/** Whether one text is the other after an edit, and not something else pasted over it. */
function isEditOf(before: string, after: string): boolean {
  const [first, ...rest] = before.trim().split("\n");
  const lines = after.trim().split("\n");
  return after.trim() !== "" && (lines[0] === first || (rest.length > 0 && lines.at(-1) === rest.at(-1)));
}

/** The text and the choices outlast a reload. The choices are about one file, so they go when it does. */
export function useImportSource<Use>(keptAs: string): ImportSource<Use> {
  const [text, keepText] = useKeptText(keptAs);
  const [kept, keepChoices] = useKeptText(`${keptAs}:choices`, "{}");
  const choices: ChosenLayout<Use> = useMemo(() => JSON.parse(kept), [kept]);
  const [file, setFile] = useState<OpenedFile | null>(null);
  const sheets = file?.sheets ?? [];
  const sheet = sheets.findIndex((each) => each.text === text);

  function show(next: string | null): void {
    keepText(next);
    keepChoices(null);
  }

  return {
    text,
    tooLarge: text.length > limits.bodyBytes,
    sheets,
    sheet: sheet < 0 ? null : sheet,
    fileName: sheet < 0 ? "" : (file?.name.trim() ?? ""),
    notes: sheets[sheet]?.notes ?? [],
    choices,
    setText(next) {
      if (next !== null && isEditOf(text, next)) return keepText(next);
      setFile(null);
      show(next);
    },
    take(opened, first) {
      // A board's first sheet may be several of the file's own, joined.
      setFile({
        ...opened,
        sheets: opened.sheets.some((each) => each.text === first.text) ? opened.sheets : [first, ...opened.sheets],
      });
      show(first.text);
    },
    choose: (more) => keepChoices(JSON.stringify({ ...choices, ...more })),
    // Another separator makes other columns.
    chooseSeparator: (separator) => keepChoices(JSON.stringify({ separator })),
    chooseSheet: (at) => show(sheets[at]?.text ?? text),
  };
}
