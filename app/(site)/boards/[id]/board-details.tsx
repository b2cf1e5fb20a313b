"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { rulesOf } from "@/app/(site)/new/house-rules";
import { useBoardWords } from "@/components/board/words/use-board-words";
import { Name } from "@/components/i18n/tags";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";
import { useFollowing } from "@/components/ui/use-following";
import { JumpList } from "../jump-list";
import { OddsPanel, Problems } from "../odds-panel";
import { StudiedBoard } from "../studied-board";
import { useBoardStudy } from "../use-board-study";
import { Workbench } from "../workbench";
import { BoardActions, type BoardProps } from "./board-actions";

/** On paper the board takes what is left of the one page, in full colour. */
const printStyle = "[print-color-adjust:exact] print:h-[calc(100vh-6rem)] print:[&_.board]:aspect-auto";

export function BoardDetails({ saved, shareToken }: BoardProps): ReactElement {
  const t = useTranslations("boards");
  const { describeBoard } = useBoardWords();
  const [board] = useFollowing(saved.board);
  const [rules, setRules] = useFollowing(rulesOf(saved));
  const study = useBoardStudy(board, rules);
  return (
    <>
      <PageHeading title={<Name>{saved.name}</Name>} actions={<BoardActions {...{ saved, shareToken, rules }} />}>
        <span className="print:hidden">{describeBoard(board)}</span>
      </PageHeading>
      <Workbench
        board={
          <div className={printStyle}>
            <StudiedBoard board={board} study={study} />
          </div>
        }
        side={
          <OddsPanel study={study} rules={rules} onRules={setRules}>
            <Problems study={study} />
          </OddsPanel>
        }
      >
        <Panel title={t("page.effects")}>
          <JumpList board={board} effects={study.effects} />
        </Panel>
      </Workbench>
    </>
  );
}
