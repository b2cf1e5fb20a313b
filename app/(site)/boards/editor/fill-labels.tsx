import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { TextArea } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { useAction } from "@/components/ui/use-action";
import { spreadLabels } from "@/lib/boards/labels";
import { UNPRINTABLE } from "@/lib/contracts/limits";
import type { DeckSummary } from "@/lib/decks/deck";
import type { Board } from "@/lib/engine/board";
import { readDeckAction } from "../actions";

type Props = { board: Board; draw: (board: Board) => void; decks: DeckSummary[] };

function oneLine(text: string): string {
  return text.replace(UNPRINTABLE, " ").trim();
}

/** A deck's prompts go into the list first, where they can be shortened or thinned out. */
export function FillLabels({ board, draw, decks }: Props): ReactElement {
  const t = useTranslations("boards.labels");
  const [list, setList] = useState("");
  const [isFull, setFull] = useState(false);
  const { run, pending, error } = useAction();
  const words = list.split("\n").map(oneLine).filter(Boolean);

  function addDeck(id: string): void {
    run(
      () => readDeckAction({ id }),
      ({ deck }) => setList((typed) => [typed, ...deck.cards.map(({ prompt }) => oneLine(prompt))].join("\n").trim()),
    );
  }

  function fill(): void {
    const spread = spreadLabels(board, words);
    if (spread.left.length < words.length) draw(spread.board);
    setList(spread.left.join("\n"));
    setFull(spread.left.length > 0);
  }

  return (
    <Disclosure title={t("fill.title")}>
      {decks.length > 0 && (
        <Select label={t("fill.deck")} value="" error={error} onChange={({ target }) => addDeck(target.value)}>
          <option value="">{t("fill.choose")}</option>
          {decks.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <TextArea
        label={t("fill.list")}
        dir="auto"
        rows={5}
        value={list}
        error={isFull ? t("fill.full") : undefined}
        onChange={({ target }) => {
          setList(target.value);
          setFull(false);
        }}
      />
      <Button size="small" className="w-full" pending={pending} disabled={words.length === 0} onClick={fill}>
        {t("fill.spread")}
      </Button>
    </Disclosure>
  );
}
