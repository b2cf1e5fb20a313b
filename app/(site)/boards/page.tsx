import { FileUp, Pencil, WandSparkles } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { PageHeading } from "@/components/ui/page-heading";
import { boardChoices } from "@/lib/server/boards/find";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { BoardCards } from "./board-cards";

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
            <BoardCards boards={mine} />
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
        <BoardCards boards={gallery} />
      </section>
      <p className="mt-8 text-center">
        <Link href="/decks" prefetch={false} className="link inline-block py-2">
          {t("list.decks")}
        </Link>
      </p>
    </>
  );
}
