"use client";

import { ScanSearch } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useOdds } from "@/components/odds/use-odds";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { TextArea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { decodeText } from "@/lib/boards/read/decode";
import { limits } from "@/lib/contracts/limits";
import { FileButton } from "./file-button";
import { Preview } from "./preview";

const EXAMPLE = "size: 100\nladder 4 to 14\nladder 28 to 84\nsnake 47 to 26";
const TOO_LARGE = `That is too large for a board. The limit is ${limits.bodyBytes / 1024} KB.`;

export function Importer(): ReactElement {
  const [text, setText] = useState("");
  const [fileName, setFileName] = useState<string | null>(null);
  const [fileError, setFileError] = useState<string>();
  const tooLarge = text.length > limits.bodyBytes;
  const { answer } = useOdds("read", text.trim() === "" || tooLarge ? null : text);

  // The file goes into the box, where a line that the reader points out can be put right.
  async function open(file: File): Promise<void> {
    if (file.size > limits.bodyBytes) return setFileError(TOO_LARGE);
    const decoded = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (!decoded.ok) return setFileError(decoded.error.message);
    setFileError(decoded.value.trim() === "" ? "That file is empty." : undefined);
    setFileName(file.name.replace(/\.\w+$/, "") || null);
    setText(decoded.value);
  }

  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
      <Card className="space-y-4">
        <FileButton onChoose={open} />
        <Notice tone="error">{fileError}</Notice>
        <TextArea
          label="Or paste it here"
          hint="Pairs of squares, cells from a spreadsheet, CSV, JSON, YAML, or a dictionary from a program."
          error={tooLarge ? TOO_LARGE : answer?.ok === false ? answer.error.message : undefined}
          placeholder={EXAMPLE}
          rows={9}
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setFileError(undefined);
          }}
        />
      </Card>
      {answer?.ok ? (
        <Preview read={answer.value} fileName={fileName} />
      ) : (
        <Card>
          <EmptyState icon={<ScanSearch />} title="Your board will appear here">
            Nothing is saved until you have looked it over.
          </EmptyState>
        </Card>
      )}
    </div>
  );
}
