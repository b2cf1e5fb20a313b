import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type FormEvent, type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { Select } from "@/components/ui/select";
import { withLabel, withLabels, withoutLabel } from "@/lib/boards/labels";
import { limits } from "@/lib/contracts/limits";
import type { DeckSummary } from "@/lib/decks/deck";
import { type Board, paletteNames } from "@/lib/engine/board";
import { FillLabels } from "./fill-labels";

/** Changes with the same `typing` are undone together. */
type Drawing = { board: Board; draw: (board: Board, typing?: string) => void };

function AddLabelForm({ board, draw }: Drawing): ReactElement {
  const t = useTranslations("boards");
  const [square, setSquare] = useState("");
  const [text, setText] = useState("");
  const [isOutside, setOutside] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const chosen = Number(square);
    const isOnBoard = Number.isInteger(chosen) && chosen >= 1 && chosen <= board.size;
    setOutside(!isOnBoard);
    if (!isOnBoard || !text.trim()) return;
    draw(withLabel(board, { square: chosen, text: text.trim() }));
    // Ready for the next square, so that a row of them takes only Enter.
    setSquare(chosen < board.size ? String(chosen + 1) : "");
    setText("");
  }

  return (
    <form onSubmit={submit} className="flex flex-wrap items-start gap-2">
      <Field
        label={t("labels.square")}
        inputMode="numeric"
        value={square}
        onChange={({ target }) => setSquare(target.value)}
        error={isOutside ? t("editor.range", { min: 1, max: board.size }) : undefined}
        className="w-24"
      />
      <Field
        label={t("labels.text")}
        dir="auto"
        value={text}
        onChange={({ target }) => setText(target.value)}
        className="min-w-0 grow basis-32"
      />
      <Button type="submit" size="small" className="w-full">
        <Plus /> {t("labels.add")}
      </Button>
    </form>
  );
}

function LabelList({ board, draw }: Drawing): ReactElement {
  const t = useTranslations("boards.labels");
  return (
    <>
      <ul aria-label={t("title")} className="-m-1 max-h-80 space-y-1 overflow-y-auto p-1">
        {board.labels?.map(({ square, text }) => (
          <li key={square} className="flex items-center gap-2">
            <span className={`w-10 shrink-0 text-end font-bold ${square > board.size ? "text-danger" : ""}`}>
              {square}
            </span>
            <input
              className="control min-w-0"
              dir="auto"
              aria-label={t("on", { square })}
              aria-invalid={square > board.size || !text.trim() || [...text].length > limits.labels.length}
              autoComplete="off"
              value={text}
              onChange={({ target }) => draw(withLabel(board, { square, text: target.value }), `label-${square}`)}
            />
            <Button
              variant="quiet"
              size="icon"
              aria-label={t("delete", { square })}
              onClick={() => draw(withoutLabel(board, square))}
            >
              <Trash2 />
            </Button>
          </li>
        ))}
      </ul>
      <Button variant="quiet" size="small" onClick={() => draw(withLabels(board, []))}>
        <Trash2 /> {t("clear")}
      </Button>
    </>
  );
}

/** Closed until it is wanted. */
export function LabelsPanel({ board, draw, decks }: Drawing & { decks: DeckSummary[] }): ReactElement {
  const t = useTranslations("boards.labels");
  const { palette, ...uncoloured } = board;

  function colour(name: string): void {
    const chosen = paletteNames.find((known) => known === name);
    draw(chosen ? { ...board, palette: chosen } : uncoloured);
  }

  return (
    <Panel>
      <Disclosure title={t("title")}>
        <Select label={t("palette")} value={palette ?? ""} onChange={({ target }) => colour(target.value)}>
          <option value="">{t("palettes.usual")}</option>
          {paletteNames.map((name) => (
            <option key={name} value={name}>
              {t(`palettes.${name}`)}
            </option>
          ))}
        </Select>
        <AddLabelForm board={board} draw={draw} />
        <FillLabels board={board} draw={draw} decks={decks} />
        {board.labels && <LabelList board={board} draw={draw} />}
      </Disclosure>
    </Panel>
  );
}
