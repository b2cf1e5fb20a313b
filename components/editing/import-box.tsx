import { FileUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { useSay } from "@/components/i18n/use-say";
import { Button } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { Card } from "@/components/ui/card";
import { TextArea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useKeptText } from "@/components/ui/use-kept-text";
import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { FileText } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";

type OpenedFile = FileText & { name: string };

export type ImportText = {
  text: string;
  setText: (text: string | null) => void;
  /** The file that the text came from, for as long as it is unchanged. */
  file: OpenedFile | null;
  take: (file: OpenedFile) => void;
  tooLarge: boolean;
};

export function useImportText(keptAs: string): ImportText {
  const [text, setText] = useKeptText(`import:${keptAs}`);
  const [file, setFile] = useState<OpenedFile | null>(null);
  function take(opened: OpenedFile): void {
    setFile(opened);
    setText(opened.text);
  }
  return { text, setText, file: file?.text === text ? file : null, take, tooLarge: text.length > limits.bodyBytes };
}

type Props = {
  source: ImportText;
  /** Turns bytes into text on the server, which can open a workbook. */
  open: (input: { bytes: Uint8Array<ArrayBuffer> }) => Promise<Result<FileText>>;
  /** Tries a file's text before it may replace what is in the box. */
  read: (text: string) => Promise<Result<unknown>>;
  hint: string;
  example: string;
  /** Why the text in the box can't be read. */
  problem: Phrase | undefined;
};

const tooLarge = fail("too_large", "editing.import.tooLarge", { values: { kilobytes: limits.uploadBytes / 1024 } });
const focusStyle = "has-focus-visible:outline-3 has-focus-visible:outline-focus has-focus-visible:outline-offset-2";

/** A file goes into the box, where a line that the reader points out can be put right. */
export function ImportBox({ source, open, read, hint, example, problem }: Props): ReactElement {
  const t = useTranslations("editing.import");
  const say = useSay();
  const { run, pending, error } = useAction();
  const [refused, setRefused] = useState<{ text: string; problem: Phrase } | null>(null);

  async function choose(file: File): Promise<Result> {
    setRefused(null);
    if (file.size > limits.uploadBytes) return tooLarge;
    const opened = await open({ bytes: new Uint8Array(await file.arrayBuffer()) });
    if (!opened.ok) return opened;
    const { text } = opened.value;
    const tried = await read(text);
    if (tried.ok) source.take({ ...opened.value, name: file.name.replace(/\.\w+$/, "") });
    else if (source.text.trim() === "" && text.trim() !== "") source.setText(text);
    else setRefused({ text, problem: tried.error });
    return ok(null);
  }

  function type(text: string): void {
    setRefused(null);
    source.setText(text);
  }

  const shown = source.tooLarge ? tooLarge.error : problem;
  return (
    <Card className="space-y-4">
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
      {refused && (
        <Notice tone="error">
          <p>{t("refused", { reason: say(refused.problem) })}</p>
          {refused.text.trim() !== "" && (
            <Button size="small" className="mt-2" onClick={() => type(refused.text)}>
              {t("fixHere")}
            </Button>
          )}
        </Notice>
      )}
      <TextArea
        label={t("paste")}
        hint={hint}
        error={shown && say(shown)}
        placeholder={example}
        rows={9}
        dir="auto"
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        value={source.text}
        onChange={(event) => type(event.target.value)}
      />
    </Card>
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
