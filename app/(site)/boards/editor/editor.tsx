"use client";

import type { ReactElement } from "react";
import { Card } from "@/components/ui/card";
import { withJump } from "@/lib/boards/draft";
import type { Board } from "@/lib/engine/board";
import { JumpList } from "../jump-list";
import { OddsCard } from "../odds-card";
import { SaveForm } from "../save-form";
import { useBoardStudy } from "../use-board-study";
import { Workbench } from "../workbench";
import { AddJumpForm } from "./add-jump-form";
import { Canvas } from "./canvas";
import { SizeField } from "./size-field";
import { Toolbar } from "./toolbar";
import { useDraft } from "./use-draft";
import { useHand } from "./use-hand";

/** With an `id`, saving overwrites that board. `draftKey` tells this draft from the tab's others. */
type Props = { id?: string; name: string; board: Board; draftKey: string };

export function Editor({ id, name, board: saved, draftKey }: Props): ReactElement {
  const draft = useDraft(saved, draftKey);
  const { board, change } = draft;
  const edit = (changed: Board): void => change({ type: "edit", board: changed });
  const hand = useHand(board, edit);
  const study = useBoardStudy(board);
  return (
    <Workbench
      board={
        <>
          <Toolbar draft={draft} hand={hand} problem={study.problems[0]?.message} />
          <Canvas board={board} hand={hand} study={study} />
        </>
      }
      side={
        <>
          <Card>
            <SaveForm id={id} name={name} board={board} onSaved={draft.forget}>
              <SizeField size={board.size} onChange={(size) => change({ type: "resize", size })} />
            </SaveForm>
          </Card>
          <OddsCard study={study} />
        </>
      }
    >
      <Card title="Snakes and ladders">
        <AddJumpForm size={board.size} onAdd={(jump) => edit(withJump(board, null, jump))} />
        <JumpList board={board} effects={study.effects} onRemove={hand.remove} />
      </Card>
    </Workbench>
  );
}
