import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { Name } from "@/components/i18n/tags";
import { ChoiceTile, ChoiceTiles } from "@/components/ui/choice-tiles";
import { Disclosure } from "@/components/ui/disclosure";
import { Link } from "@/components/ui/link";
import type { NamedBoard } from "@/lib/boards/gallery";
import { type BoardChoices, onBoard, type SettingsProps, sameBoard } from "./settings";

export function BoardSection({ boards, settings, onChange }: SettingsProps & { boards: BoardChoices }): ReactElement {
  const t = useTranslations("newGame.board");
  const common = useTranslations("common");
  // Dozens of boards are a lot to draw, so they wait until they are asked for.
  const [open, setOpen] = useState(false);
  const [earlier] = useState(settings.board);
  const [pickedId, setPickedId] = useState(boards.chosen?.id);
  const { gallery, mine, chosen } = boards;
  const listed = [...gallery, ...mine];
  const shared = chosen && !listed.some(({ id }) => id === chosen.id) ? [chosen] : [];
  // A game keeps its own copy of a board, which may since have been changed or deleted.
  const isKnown = [...listed, ...shared].some(({ board }) => sameBoard(board, earlier));
  const copies: NamedBoard[] = isKnown ? [] : [{ id: "earlier", name: t("earlierName"), board: earlier }];
  const groups = [
    ["earlier", copies],
    ["shared", shared],
    ["gallery", gallery],
    ["mine", mine],
  ] as const;
  const matching = [...copies, ...shared, ...listed].filter(({ board }) => sameBoard(board, settings.board));
  const selected = matching.find(({ id }) => id === pickedId) ?? matching[0];

  function pick(entry: NamedBoard): void {
    setPickedId(entry.id);
    onChange(onBoard(entry));
  }

  return (
    <Disclosure
      title={t("title")}
      summary={
        <>
          <span className="block font-bold text-ink text-xl">
            <Name>{selected?.name}</Name>
          </span>
          {common("squares", { count: settings.board.size })}
        </>
      }
      icon={
        <BoardThumbnail board={settings.board} className="me-1 size-24 shrink-0 -rotate-2 drop-shadow-md sm:size-44" />
      }
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      {groups.map(
        ([group, entries]) =>
          open &&
          entries.length > 0 && (
            <ChoiceTiles key={group} legend={t(`groups.${group}`)} className="grid-cols-2 sm:grid-cols-3">
              {entries.map((entry) => (
                <ChoiceTile
                  key={entry.id}
                  stacked
                  name="boardId"
                  label={<Name>{entry.name}</Name>}
                  hint={common("squares", { count: entry.board.size })}
                  picture={<BoardThumbnail board={entry.board} className="aspect-square w-full" />}
                  checked={entry.id === selected?.id}
                  onChange={() => pick(entry)}
                />
              ))}
            </ChoiceTiles>
          ),
      )}
      <Link href="/boards" className="link inline-block py-2">
        {t("draw")}
      </Link>
    </Disclosure>
  );
}
