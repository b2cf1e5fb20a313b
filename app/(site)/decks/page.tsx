import { ClipboardPaste, Divide, Layers, Minus, Pencil, Plus, X } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement, ReactNode } from "react";
import { Name } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { PageHeading } from "@/components/ui/page-heading";
import { panelStyle } from "@/components/ui/panel";
import { makeArithmeticId, type Operation, operations, usualArithmetic } from "@/lib/decks/arithmetic";
import { deckChoices } from "@/lib/server/decks/find";
import { currentViewer } from "@/lib/web/viewer";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("decks"))("title") };
}

const signs: Record<Operation, { icon: ReactNode; colour: string }> = {
  sums: { icon: <Plus />, colour: "bg-square-2" },
  differences: { icon: <Minus />, colour: "bg-square-3" },
  times: { icon: <X />, colour: "bg-square-4" },
  division: { icon: <Divide />, colour: "bg-square-5" },
};

type TileProps = { id: string; icon: ReactNode; colour: string; name: ReactNode; detail?: string };

function Tile({ id, icon, colour, name, detail }: TileProps): ReactElement {
  return (
    <li className="min-w-0">
      <Link
        href={`/decks/${id}`}
        className={`${panelStyle} flex h-full items-center gap-4 p-4 hover:border-edge motion-safe:transition motion-safe:hover:-translate-y-1`}
      >
        <span
          className={`grid h-16 w-12 shrink-0 -rotate-6 place-items-center rounded-xl border-2 border-line ${colour}`}
        >
          {icon}
        </span>
        <div className="min-w-0">
          <h3 className="text-xl leading-tight">{name}</h3>
          {detail && <p className="font-bold text-muted text-sm">{detail}</p>}
        </div>
      </Link>
    </li>
  );
}

export default async function DecksPage(): Promise<ReactElement> {
  const t = await getTranslations("decks");
  const viewer = await currentViewer();
  const mine = await deckChoices(viewer);
  return (
    <>
      <PageHeading
        title={t("title")}
        actions={
          <>
            <ButtonLink href="/decks/import" variant="accent" className="max-sm:w-full">
              <ClipboardPaste /> {t("importer.title")}
            </ButtonLink>
            <ButtonLink href="/decks/new" size="small">
              <Pencil /> {t("editor.write")}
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
            <ul className="grid gap-3 sm:grid-cols-2 sm:gap-5 lg:grid-cols-3">
              {mine.map(({ id, name, count }) => (
                <Tile
                  key={id}
                  id={id}
                  icon={<Layers />}
                  colour="bg-square-1"
                  name={<Name>{name}</Name>}
                  detail={t("cards", { count })}
                />
              ))}
            </ul>
          ) : (
            <p className="rounded-card border-2 border-line border-dashed p-4 text-center text-lg text-muted">
              {t("list.none")}
            </p>
          )}
        </section>
      )}
      <section aria-labelledby="built-in">
        <h2 id="built-in" className="mb-3 text-2xl">
          {t("builtIn")}
        </h2>
        <ul className="grid gap-3 sm:grid-cols-2 sm:gap-5 lg:grid-cols-4">
          {operations.map((operation) => (
            <Tile
              key={operation}
              id={makeArithmeticId(usualArithmetic[operation])}
              name={t(`operations.${operation}`)}
              {...signs[operation]}
            />
          ))}
        </ul>
      </section>
    </>
  );
}
