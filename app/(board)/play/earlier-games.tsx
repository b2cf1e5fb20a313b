import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { Names } from "@/components/game/names";
import { Button, ButtonLink } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { LocalTime } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import { askForLastingStorage, MOST_UNFINISHED } from "@/lib/client/device-games";
import { ok } from "@/lib/contracts/result";
import type { DeviceGame } from "@/lib/device/device-game";
import { useNames } from "./use-names";

/** The rest are folded away, so that a new game's players stay near the top. */
const UNFINISHED_SHOWN = 3;

function WhoAndWhen({ game: { opening, deeds } }: { game: DeviceGame }): ReactElement {
  return (
    <span className="block min-w-0 grow font-bold leading-tight">
      <Names of={useNames()(opening.players)} />
      <LocalTime
        at={deeds.at(-1)?.at ?? opening.startedAt}
        format="relative"
        className="block font-medium text-muted text-sm"
      />
    </span>
  );
}

function GameList({ games, buttons }: { games: DeviceGame[]; buttons: (game: DeviceGame) => ReactNode }): ReactElement {
  return (
    <ul className="space-y-3">
      {games.map((game) => (
        <li key={game.opening.id} className="flex items-center gap-2 sm:gap-3">
          <BoardThumbnail board={game.opening.board} className="size-12 shrink-0 max-[22rem]:hidden" />
          <WhoAndWhen game={game} />
          {buttons(game)}
        </li>
      ))}
    </ul>
  );
}

export function FinishedGames({ games }: { games: DeviceGame[] }): ReactElement | null {
  const t = useTranslations("play");
  if (games.length === 0) return null;
  const replay = ({ opening }: DeviceGame): ReactNode => (
    <ButtonLink href={`#${opening.id}/replay`} size="small" className="shrink-0">
      {t("replay")}
    </ButtonLink>
  );
  return (
    <Panel title={t("finished")}>
      <GameList games={games} buttons={replay} />
    </Panel>
  );
}

/** Shows nothing where the browser has promised to keep the games. */
function StorageNote(): ReactNode {
  const t = useTranslations("play");
  const [lasting, setLasting] = useState(true);
  useEffect(() => void askForLastingStorage().then(setLasting), []);
  return !lasting && <p className="mt-3 text-muted text-sm">{t("notLasting")}</p>;
}

type UnfinishedProps = { games: DeviceGame[]; onDelete: (game: DeviceGame) => void };

export function UnfinishedGames({ games, onDelete }: UnfinishedProps): ReactElement | null {
  const t = useTranslations("play");
  const common = useTranslations("common");
  if (games.length === 0) return null;
  const older = games.slice(UNFINISHED_SHOWN);
  const buttons = (game: DeviceGame): ReactNode => (
    <span className="flex shrink-0 items-center">
      <ButtonLink href={`#${game.opening.id}`} size="small">
        {t("carryOn")}
      </ButtonLink>
      <Button
        variant="quiet"
        size="icon"
        className="-me-2"
        aria-label={common("delete")}
        onClick={() => onDelete(game)}
      >
        <Trash2 />
      </Button>
    </span>
  );
  return (
    <Panel title={t("unfinished")}>
      <GameList games={games.slice(0, UNFINISHED_SHOWN)} buttons={buttons} />
      {older.length > 0 && (
        <Disclosure title={t("older", { count: older.length })}>
          <GameList games={older} buttons={buttons} />
        </Disclosure>
      )}
      <StorageNote />
    </Panel>
  );
}

type QuestionProps = { game: DeviceGame; toMakeRoom: boolean; onDelete: () => void; onClose: () => void };

export function DeleteQuestion({ game, toMakeRoom, onDelete, onClose }: QuestionProps): ReactElement {
  const t = useTranslations("play");
  const common = useTranslations("common");
  return (
    <ConfirmDialog
      open
      onClose={onClose}
      title={t("deleteTitle")}
      confirm={toMakeRoom ? t("deleteAndStart") : common("delete")}
      action={async () => {
        onDelete();
        return ok(null);
      }}
    >
      {toMakeRoom && <span className="mb-3 block">{t("full", { count: MOST_UNFINISHED })}</span>}
      <WhoAndWhen game={game} />
    </ConfirmDialog>
  );
}
