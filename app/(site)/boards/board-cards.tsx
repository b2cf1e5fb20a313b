import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { Name } from "@/components/i18n/tags";
import { cardStyle } from "@/components/ui/card";
import type { NamedBoard } from "@/lib/boards/gallery";

export function BoardCards({ boards }: { boards: readonly (NamedBoard & { blurb?: string })[] }): ReactElement {
  const common = useTranslations("common");
  return (
    <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 sm:gap-5">
      {boards.map(({ id, name, board, blurb }) => (
        <li key={id} className="min-w-0">
          <Link
            href={`/boards/${id}`}
            prefetch={false}
            className={`${cardStyle} block h-full p-3 hover:border-edge motion-safe:transition motion-safe:hover:-translate-y-1 sm:p-4`}
          >
            <BoardThumbnail board={board} className="mb-2 aspect-square w-full" />
            <h3 className="text-lg leading-tight sm:text-xl">
              <Name>{name}</Name>
            </h3>
            <p className="font-bold text-muted text-sm">{common("squares", { count: board.size })}</p>
            {blurb && <p className="mt-1 text-muted text-sm sm:text-base">{blurb}</p>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
