import { SlidersHorizontal } from "lucide-react";
import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import type { BoardChoices } from "@/app/(site)/new/settings";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { RuleList } from "@/components/rules/rule-list";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Panel } from "@/components/ui/panel";
import { Skeleton } from "@/components/ui/skeleton";
import type { DeckSummary } from "@/lib/decks/deck";
import { useLobby } from "./lobby-context";

const SettingsForm = dynamic(() => import("./settings-form").then((module) => module.SettingsForm), {
  loading: () => <Skeleton className="h-96" />,
});

export function HowToPlay({ boards, decks }: { boards: BoardChoices; decks: DeckSummary[] }): ReactElement {
  const t = useTranslations("lobby");
  const { game, isHost } = useLobby();
  const [changing, setChanging] = useState(useSearchParams().has("change"));

  function close(): void {
    setChanging(false);
    history.replaceState(null, "", location.pathname);
  }

  return (
    <Panel className="grid items-center gap-x-8 gap-y-4 sm:grid-cols-[auto_1fr]">
      <BoardThumbnail board={game.board} className="mx-auto size-48 -rotate-2 drop-shadow-md md:size-60" />
      <div className="min-w-0 space-y-3">
        <h2 className="text-xl sm:text-2xl">{t("howToPlay")}</h2>
        <RuleList rules={game.rules} turnLimit={game.turnLimit} />
        {isHost && (
          <Button size="small" className="max-sm:w-full" onClick={() => setChanging(true)}>
            <SlidersHorizontal /> {t("change")}
          </Button>
        )}
      </div>
      <Dialog open={isHost && changing} onClose={close} title={t("change")} size="wide">
        <SettingsForm boards={boards} decks={decks} onDone={close} />
      </Dialog>
    </Panel>
  );
}
