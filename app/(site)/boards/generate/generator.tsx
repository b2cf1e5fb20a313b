"use client";

import { Shuffle } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { rulesOf } from "@/app/(site)/new/house-rules";
import { BoardView } from "@/components/board/board-view";
import { useBoardWords } from "@/components/board/words/use-board-words";
import { SaveForm } from "@/components/editing/save-form";
import { useSay } from "@/components/i18n/use-say";
import { useOdds } from "@/components/odds/use-odds";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { Skeleton } from "@/components/ui/skeleton";
import { tidySizes } from "@/lib/boards/tidy";
import { ruleSets } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { saveBoardAction } from "../actions";
import { Updating } from "../updating";
import { Workbench } from "../workbench";

const SEEDS = 1_000_000;

export function Generator(): ReactElement {
  const t = useTranslations("boards");
  const newGame = useTranslations("newGame");
  const { describeBoard } = useBoardWords();
  const say = useSay();
  const [wish, setWish] = useState({ turns: "30", size: "", ruleSet: "classic", seed: "1" });
  const bind = (
    field: keyof typeof wish,
  ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: wish[field],
    onChange: ({ target }) => setWish({ ...wish, [field]: target.value }),
  });
  const turns = Number(wish.turns) || 0;
  const rules = rulesOf(ruleSets.find(({ id }) => id === wish.ruleSet));
  const { answer, stale } = useOdds("generate", {
    turns,
    size: Number(wish.size) || undefined,
    seed: Number(wish.seed),
    rules: { ...defaultRules, ...rules },
  });
  const made = answer?.ok ? answer.value : null;

  return (
    <Workbench
      board={
        <Updating stale={stale}>
          <div>
            {made ? (
              <BoardView board={made.board} />
            ) : (
              <Skeleton className={`aspect-square ${answer ? "animate-none!" : ""}`} />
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
          <Card className="grid grid-cols-2 gap-4">
            <Field
              label={t("generator.turns")}
              hint={t("generator.turnsHint")}
              inputMode="numeric"
              error={answer?.ok === false && !stale ? say(answer.error) : undefined}
              className="col-span-2"
              {...bind("turns")}
            />
            <Select label={t("squares")} {...bind("size")}>
              <option value="">{t("generator.any")}</option>
              {tidySizes.map((size) => (
                <option key={size}>{size}</option>
              ))}
            </Select>
            <Select label={t("generator.rules")} {...bind("ruleSet")}>
              {ruleSets.map(({ id }) => (
                <option key={id} value={id}>
                  {newGame(`sets.${id}.name`)}
                </option>
              ))}
            </Select>
            <Field label={t("generator.seed")} inputMode="numeric" {...bind("seed")} />
            <Button
              size="small"
              className="mb-1 self-end"
              onClick={() => setWish({ ...wish, seed: String(Math.floor(Math.random() * SEEDS)) })}
            >
              <Shuffle /> {t("generator.another")}
            </Button>
            <p className="col-span-2 -mt-2 text-muted text-sm">{t("generator.seedHint")}</p>
          </Card>
          <Card>
            <SaveForm
              shelf="boards"
              keptAs="generated-board"
              suggestion={t("generator.suggestion", { count: turns })}
              save={
                made && !stale
                  ? (input, attempt) => saveBoardAction({ ...input, board: made.board, rules }, attempt)
                  : null
              }
            />
          </Card>
        </>
      }
    />
  );
}
