import Link from "next/link";
import { type ReactElement, useState } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { ChoiceCard, ChoiceCards } from "@/components/ui/choice-cards";
import { Disclosure } from "@/components/ui/disclosure";
import type { NamedBoard } from "@/lib/boards/gallery";

export type BoardChoices = { gallery: readonly NamedBoard[]; mine: NamedBoard[]; chosen: NamedBoard | null };

export function findChoice({ gallery, mine, chosen }: BoardChoices, id: string): NamedBoard | undefined {
  return [...gallery, ...mine, ...(chosen ? [chosen] : [])].find((entry) => entry.id === id);
}

type Props = { boards: BoardChoices; selected?: NamedBoard; onChange: (id: string) => void };

export function BoardSection({ boards, selected, onChange }: Props): ReactElement {
  // Dozens of boards are a lot to draw, so they wait until they are asked for.
  const [open, setOpen] = useState(false);
  const { gallery, mine, chosen } = boards;
  const shared = chosen && !findChoice({ ...boards, chosen: null }, chosen.id) ? [chosen] : [];
  const groups = Object.entries({ "Shared with you": shared, Gallery: gallery, "My boards": mine });

  return (
    <Disclosure
      title="Board"
      summary={
        selected && (
          <>
            <bdi>{selected.name}</bdi>, {selected.board.size} squares
          </>
        )
      }
      icon={selected && <BoardThumbnail board={selected.board} className="size-12 shrink-0" />}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      {groups.map(
        ([legend, entries]) =>
          open &&
          entries.length > 0 && (
            <ChoiceCards key={legend} legend={legend} className="grid-cols-2 sm:grid-cols-3">
              {entries.map(({ id, name, board }) => (
                <ChoiceCard
                  key={id}
                  stacked
                  name="boardId"
                  label={<bdi>{name}</bdi>}
                  hint={`${board.size} squares`}
                  picture={<BoardThumbnail board={board} className="aspect-square w-full" />}
                  checked={id === selected?.id}
                  onChange={() => onChange(id)}
                />
              ))}
            </ChoiceCards>
          ),
      )}
      <p className="text-muted">
        You can also{" "}
        <Link href="/boards" prefetch={false} className="link">
          draw a board of your own
        </Link>
        .
      </p>
    </Disclosure>
  );
}
