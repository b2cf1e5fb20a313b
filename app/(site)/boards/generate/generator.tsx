"use client";

import { Shuffle } from "lucide-react";
import { type ReactElement, useState } from "react";
import { BoardView } from "@/components/board/board-view";
import { describeBoard } from "@/components/board/words/describe-board";
import { counted } from "@/components/odds/figures";
import { useOdds } from "@/components/odds/use-odds";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { Skeleton } from "@/components/ui/skeleton";
import { tidySizes } from "@/lib/boards/tidy";
import { limits } from "@/lib/contracts/limits";
import { ruleSets } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { SaveForm } from "../save-form";
import { Workbench } from "../workbench";

const SEEDS = 1_000_000;

export function Generator(): ReactElement {
  const [wish, setWish] = useState({ turns: "30", size: "", ruleSet: "0", seed: "1" });
  const bind = (
    field: keyof typeof wish,
  ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: wish[field],
    onChange: ({ target }) => setWish({ ...wish, [field]: target.value }),
  });
  const { answer, stale } = useOdds("generate", {
    turns: Number(wish.turns),
    size: Number(wish.size) || undefined,
    seed: Number(wish.seed),
    rules: { ...defaultRules, ...ruleSets[Number(wish.ruleSet)]?.rules },
  });
  const made = answer?.ok ? answer.value : null;

  return (
    <Workbench
      board={
        <div aria-busy={stale} className="space-y-3">
          <div>{made ? <BoardView board={made.board} /> : <Skeleton className="aspect-square" />}</div>
          <p role="status" className="text-center font-bold">
            {made && `${describeBoard(made.board)}. One player takes ${counted(made.meanTurns, "turn")} on average.`}
          </p>
        </div>
      }
      side={
        <>
          <Card className="grid grid-cols-2 gap-4">
            <Field
              label="About how many turns?"
              hint="For one player, on average. The classic board takes 39."
              type="number"
              inputMode="numeric"
              {...limits.generatedTurns}
              error={answer?.ok === false ? answer.error.message : undefined}
              className="col-span-2"
              {...bind("turns")}
            />
            <Select label="Squares" {...bind("size")}>
              <option value="">Any</option>
              {tidySizes.map((size) => (
                <option key={size}>{size}</option>
              ))}
            </Select>
            <Select label="Rules" {...bind("ruleSet")}>
              {ruleSets.map(({ name }, index) => (
                <option key={name} value={index}>
                  {name}
                </option>
              ))}
            </Select>
            <Field label="Seed" type="number" inputMode="numeric" {...bind("seed")} />
            <Button
              size="small"
              className="mb-1 self-end"
              onClick={() => setWish({ ...wish, seed: String(Math.floor(Math.random() * SEEDS)) })}
            >
              <Shuffle /> Another
            </Button>
            <p className="col-span-2 -mt-2 text-muted text-sm">The same seed and wishes always give the same board.</p>
          </Card>
          {made && (
            <Card>
              <SaveForm key={wish.turns} name={`About ${wish.turns} turns`} board={made.board} />
            </Card>
          )}
        </>
      }
    />
  );
}
