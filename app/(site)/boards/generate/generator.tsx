"use client";

import { Shuffle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ChangeEvent, ReactElement } from "react";
import { rulesOf } from "@/app/(site)/new/house-rules";
import { BoardView } from "@/components/board/board-view";
import { useBoardWords } from "@/components/board/words/use-board-words";
import { SaveForm } from "@/components/editing/save-form";
import { useSay } from "@/components/i18n/use-say";
import { useOdds } from "@/components/odds/use-odds";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { Select } from "@/components/ui/select";
import { Skeleton } from "@/components/ui/skeleton";
import { useKeptText } from "@/components/ui/use-kept-text";
import { tidySizes } from "@/lib/boards/tidy";
import { ruleSets } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { saveBoardAction } from "../actions";
import { Updating } from "../updating";
import { Workbench } from "../workbench";

const SEEDS = 1_000_000;
const MAX_SEED = 999_999_999;

type Wish = { value: string; onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => void };

/** A field that outlasts a reload, as the board's name does. */
function useWish(name: string, usual: string): [Wish, (text: string) => void] {
  const [value, setValue] = useKeptText(`generator:${name}`, usual);
  return [{ value, onChange: ({ target }) => setValue(target.value) }, setValue];
}

export function Generator(): ReactElement {
  const t = useTranslations("boards");
  const newGame = useTranslations("newGame");
  const { describeBoard } = useBoardWords();
  const say = useSay();
  const [turnsField] = useWish("turns", "30");
  const [sizeField] = useWish("size", "");
  const [rulesField] = useWish("rules", "classic");
  const [seedField, setSeed] = useWish("seed", "1");
  const turns = Number(turnsField.value) || 0;
  const seed = Number(seedField.value);
  const isSeed = /^\d+$/.test(seedField.value.trim()) && seed <= MAX_SEED;
  const rules = rulesOf(ruleSets.find(({ id }) => id === rulesField.value));
  const wish = { turns, size: Number(sizeField.value) || undefined, seed, rules: { ...defaultRules, ...rules } };
  const { answer, stale } = useOdds("generate", isSeed ? wish : null);
  const made = answer?.ok ? answer.value : null;

  return (
    <Workbench
      board={
        <Updating stale={stale && isSeed}>
          <div>
            {made ? (
              <BoardView board={made.board} />
            ) : (
              <Skeleton className={`aspect-square ${answer || !isSeed ? "animate-none!" : ""}`} />
            )}
          </div>
          <p role="status" className="mt-3 min-h-12 text-center font-bold">
            {made && (
              <>
                <span className="block">{describeBoard(made.board)}</span>
                {t("generator.takes", { count: Number(made.meanTurns.toFixed(1)) })}
              </>
            )}
          </p>
        </Updating>
      }
      side={
        <>
          <Panel className="grid grid-cols-2 gap-4 max-[24rem]:*:col-span-2">
            <Field
              label={t("generator.turns")}
              hint={t("generator.turnsHint")}
              inputMode="numeric"
              error={answer?.ok === false && !stale ? say(answer.error) : undefined}
              className="col-span-2"
              {...turnsField}
            />
            <Select label={t("squares")} {...sizeField}>
              <option value="">{t("generator.any")}</option>
              {tidySizes.map((size) => (
                <option key={size}>{size}</option>
              ))}
            </Select>
            <Select label={t("generator.rules")} {...rulesField}>
              {ruleSets.map(({ id }) => (
                <option key={id} value={id}>
                  {newGame(`sets.${id}.name`)}
                </option>
              ))}
            </Select>
            <Field
              label={t("generator.seed")}
              inputMode="numeric"
              error={isSeed ? undefined : t("editor.range", { min: 0, max: MAX_SEED })}
              {...seedField}
            />
            <Button
              size="small"
              className="self-start min-[24rem]:mt-8"
              onClick={() => setSeed(String(Math.floor(Math.random() * SEEDS)))}
            >
              <Shuffle /> {t("generator.another")}
            </Button>
            <p className="col-span-2 -mt-2 text-muted text-sm">{t("generator.seedHint")}</p>
          </Panel>
          <Panel>
            <SaveForm
              library="boards"
              keptAs="generated-board"
              suggestion={t("generator.suggestion", { count: turns })}
              save={
                made && !stale
                  ? (input, attempt) => saveBoardAction({ ...input, board: made.board, rules }, attempt)
                  : null
              }
            />
          </Panel>
        </>
      }
    />
  );
}
