import { FileUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { useSay } from "@/components/i18n/use-say";
import { Button } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { TextArea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { useAction } from "@/components/ui/use-action";
import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Sheet } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";
import type { ImportSource, OpenedFile } from "./use-import-source";

type FileProps<Use> = {
  source: ImportSource<Use>;
  /** Turns bytes into text on the server, which can open a workbook. */
  open: (input: { bytes: Uint8Array<ArrayBuffer> }) => Promise<Result<Sheet[]>>;
  /** Picks the sheet to begin with and tries it, before it may replace what is in the box. */
  read: (sheets: Sheet[]) => Promise<{ sheet: Sheet; result: Result<unknown> }>;
};

const tooLarge = fail("too_large", "files.tooLarge", { values: { kilobytes: limits.uploadBytes / 1024 } });
const focusStyle = "has-focus-visible:outline-3 has-focus-visible:outline-focus has-focus-visible:outline-offset-2";

/** A file goes into the box, where a line that the reader points out can be put right. */
export function FileButton<Use>({ source, open, read }: FileProps<Use>): ReactElement {
  const t = useTranslations("files");
  const say = useSay();
  const { run, pending, error } = useAction();
  const [refused, setRefused] = useState<{ file: OpenedFile; sheet: Sheet; problem: Phrase; over: string } | null>(
    null,
  );

  async function choose(chosen: File): Promise<Result> {
    setRefused(null);
    if (chosen.size > limits.uploadBytes) return tooLarge;
    const opened = await open({ bytes: new Uint8Array(await chosen.arrayBuffer()) });
    if (!opened.ok) return opened;
    const file = { name: chosen.name.replace(/\.\w+$/, ""), sheets: opened.value };
    const { sheet, result } = await read(file.sheets);
    if (result.ok || (source.text.trim() === "" && sheet.text.trim() !== "")) source.take(file, sheet);
    else setRefused({ file, sheet, problem: result.error, over: source.text });
    return ok(null);
  }

  return (
    <>
      <label
        aria-busy={pending}
        className={buttonStyle({ className: `relative w-full aria-busy:opacity-60 ${focusStyle}` })}
      >
        <FileUp /> {t("choose")}
        <input
          type="file"
          className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) run(() => choose(file));
            // So that the same file can be chosen again after it is fixed.
            target.value = "";
          }}
        />
      </label>
      <Notice tone="error">{error}</Notice>
      {refused?.over === source.text && (
        <Notice tone="error">
          <p>{t("refused", { reason: say(refused.problem) })}</p>
          {refused.sheet.text.trim() !== "" && (
            <Button size="small" className="mt-2" onClick={() => source.take(refused.file, refused.sheet)}>
              {t("fixHere")}
            </Button>
          )}
        </Notice>
      )}
    </>
  );
}

type Props<Use> = FileProps<Use> & {
  hint: string;
  example: string;
  /** Why the text in the box can't be read. */
  problem: Phrase | undefined;
  /** The preview of its rows and columns. */
  children: ReactNode;
};

export function ImportBox<Use>({ hint, example, problem, children, ...file }: Props<Use>): ReactElement {
  const t = useTranslations("files");
  const say = useSay();
  const { source } = file;
  const shown = source.tooLarge ? tooLarge.error : problem;
  return (
    <Panel className="space-y-4">
      <FileButton {...file} />
      <TextArea
        label={t("paste")}
        hint={hint}
        error={shown && say(shown)}
        placeholder={example}
        rows={6}
        dir="auto"
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        value={source.text}
        onChange={(event) => source.setText(event.target.value)}
      />
      {children}
    </Panel>
  );
}

/** Each guess that the reader made, and each part that it left out. */
export function ImportNotes({ notes }: { notes: readonly Phrase[] }): ReactElement {
  const say = useSay();
  return (
    <Notice>
      {notes.length > 0 && (
        <ul className="space-y-1">
          {[...new Set(notes.map(say))].map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
