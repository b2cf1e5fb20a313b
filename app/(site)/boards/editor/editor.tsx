"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useMemo } from "react";
import { ruleSetOf, rulesOf } from "@/app/(site)/new/house-rules";
import { type Original, SaveForm } from "@/components/editing/save-form";
import { useEdits } from "@/components/editing/use-edits";
import { Panel } from "@/components/ui/panel";
import { withJump } from "@/lib/boards/drawing";
import type { NamedBoard } from "@/lib/boards/gallery";
import type { DeckSummary } from "@/lib/decks/deck";
import type { Board } from "@/lib/engine/board";
import { saveBoardAction } from "../actions";
import { JumpList } from "../jump-list";
import { OddsPanel, Problems } from "../odds-panel";
import { useBoardStudy } from "../use-board-study";
import { Workbench } from "../workbench";
import { AddJumpForm } from "./add-jump-form";
import { Canvas } from "./canvas";
import { LabelsPanel } from "./labels-panel";
import { SizeField } from "./size-field";
import { Toolbar } from "./toolbar";
import { useHand } from "./use-hand";

/** A board and the rules that it is meant for. */
export type Design = Pick<NamedBoard, "board" | "rules">;

/** `keptAs` tells this editor's unsaved work from the tab's other work. */
type Props = { saved: Design; keptAs: string; original?: Original; name?: string; decks?: DeckSummary[] };

export function Editor({ saved, keptAs, original, name, decks = [] }: Props): ReactElement {
  const t = useTranslations("boards");
  const newGame = useTranslations("newGame");
  const edits = useEdits(keptAs, saved, original?.revision ?? null);
  const { board, rules: chosen } = edits.present;
  const rules = useMemo(() => rulesOf({ rules: chosen }), [chosen]);
  const draw = (changed: Board, typing?: string): void =>
    edits.edit((design) => ({ ...design, board: changed }), typing);
  const hand = useHand(board, draw);
  const study = useBoardStudy(board, rules);
  const set = ruleSetOf(rules);
  return (
    <Workbench
      board={
        <>
          <Toolbar edits={edits} hand={hand} problem={study.problems[0]} />
          <Canvas board={board} hand={hand} study={study} />
        </>
      }
      side={
        <>
          <Panel>
            <SaveForm
              library="boards"
              {...{ original, keptAs, name }}
              suggestion={t("editor.suggestion")}
              save={(input, attempt) => saveBoardAction({ ...input, board, rules }, attempt)}
              onSaved={edits.forget}
              beside={<SizeField size={board.size} onChange={(size) => draw({ ...board, size }, "size")} />}
            >
              <Problems study={study} />
              {set?.id !== "classic" && (
                <p className="text-muted">
                  {t("editor.withRules", { rules: set ? newGame(`sets.${set.id}.name`) : newGame("rules.own") })}
                </p>
              )}
            </SaveForm>
          </Panel>
          <LabelsPanel board={board} draw={draw} decks={decks} />
          <OddsPanel study={study} rules={rules} onRules={(changed) => edits.edit(() => ({ board, rules: changed }))} />
        </>
      }
    >
      <Panel title={t("jumps.title")}>
        <AddJumpForm size={board.size} onAdd={(jump) => draw(withJump(board, null, jump))} />
        <JumpList board={board} effects={study.effects} onRemove={hand.remove} />
      </Panel>
    </Workbench>
  );
}
