import { FileUp, Pencil, WandSparkles } from "lucide-react";
import type { Metadata } from "next";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { Name } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { PageHeading } from "@/components/ui/page-heading";
import { panelStyle } from "@/components/ui/panel";
import type { NamedBoard } from "@/lib/boards/gallery";
import { boardChoices } from "@/lib/server/boards/find";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";

function BoardPanels({ boards }: { boards: readonly (NamedBoard & { blurb?: string })[] }): ReactElement {
  const common = useTranslations("common");
  return (
    <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 sm:gap-5">
      {boards.map(({ id, name, board, blurb }) => (
        <li key={id} className="min-w-0">
          <Link
            href={`/boards/${id}`}
            className={`${panelStyle} block h-full p-3 hover:border-edge motion-safe:transition motion-safe:hover:-translate-y-1 sm:p-4`}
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

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("boards"))("title") };
}

export default async function BoardsPage(): Promise<ReactElement> {
  const t = await getTranslations("boards");
  const viewer = await currentViewer();
  const { gallery, mine } = await boardChoices(viewer, await currentLanguage());
  return (
    <>
      <PageHeading
        title={t("title")}
        actions={
          <>
            <ButtonLink href="/boards/new" variant="accent" className="max-sm:w-full">
              <Pencil /> {t("draw")}
            </ButtonLink>
            <ButtonLink href="/boards/generate" className="grow" size="small">
              <WandSparkles /> {t("list.generate")}
            </ButtonLink>
            <ButtonLink href="/boards/import" className="grow" size="small">
              <FileUp /> {t("list.import")}
            </ButtonLink>
          </>
        }
      >
        {t("list.lead")}
      </PageHeading>
      {viewer && (
        <section aria-labelledby="mine" className="mb-8">
          <h2 id="mine" className="mb-3 text-2xl">
            {t("list.mine")}
          </h2>
          {mine.length > 0 ? (
            <BoardPanels boards={mine} />
          ) : (
            <p className="rounded-card border-2 border-line border-dashed p-4 text-center text-lg text-muted">
              {t("list.none")}
            </p>
          )}
        </section>
      )}
      <section aria-labelledby="gallery">
        <h2 id="gallery" className="mb-3 text-2xl">
          {t("list.gallery")}
        </h2>
        <BoardPanels boards={gallery} />
      </section>
      <p className="mt-8 text-center">
        <Link href="/decks" className="link inline-block py-2">
          {t("list.decks")}
        </Link>
      </p>
    </>
  );
}
