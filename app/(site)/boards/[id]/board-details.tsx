"use client";

import type { ReactElement } from "react";
import { Card } from "@/components/ui/card";
import type { Board } from "@/lib/engine/board";
import { ruleSets } from "@/lib/engine/presets";
import { JumpList } from "../jump-list";
import { OddsCard } from "../odds-card";
import { StudiedBoard } from "../studied-board";
import { useBoardStudy } from "../use-board-study";
import { Workbench } from "../workbench";

/** On paper the board takes what is left of the one page, in full colour. */
const printStyle = "[print-color-adjust:exact] print:h-[calc(100vh-6rem)] print:[&_.board]:aspect-auto";

export function BoardDetails({ id, board }: { id: string; board: Board }): ReactElement {
  const study = useBoardStudy(
    board,
    ruleSets.find((set) => set.board === id),
  );
  return (
    <Workbench
      board={
        <div className={printStyle}>
          <StudiedBoard board={board} study={study} />
        </div>
      }
      side={<OddsCard study={study} />}
    >
      <Card title="What each one does">
        <JumpList board={board} effects={study.effects} />
      </Card>
    </Workbench>
  );
}
