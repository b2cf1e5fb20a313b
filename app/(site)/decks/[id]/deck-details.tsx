"use client";

import { Dices, Download, Printer, School } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RangeFields } from "@/components/decks/range-fields";
import { download } from "@/components/editing/download";
import { LibraryActions } from "@/components/editing/library-actions";
import { Name } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { MenuItem, MenuLink } from "@/components/ui/menu";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";
import { parseArithmeticId } from "@/lib/decks/arithmetic";
import type { Card } from "@/lib/decks/deck";
import { deleteDeckAction, shareDeckAction } from "../actions";
import { CardList } from "../card-list";

/** `shareToken` is undefined for a deck that isn't the viewer's own. */
type Props = { id: string; name: string; cards: Card[]; shareToken: string | null | undefined };

export function DeckDetails({ id, name, cards, shareToken }: Props): ReactElement {
  const t = useTranslations("decks");
  const editing = useTranslations("editing");
  const groups = useTranslations("groups");
  const router = useRouter();
  const arithmetic = parseArithmeticId(id);

  async function saveWorkbook(): Promise<void> {
    download(name, "xlsx", await (await import("@/lib/decks/write-deck")).deckToWorkbook(cards));
  }

  async function saveCsv(): Promise<void> {
    download(name, "csv", (await import("@/lib/decks/write-deck")).deckToCsv(cards));
  }

  const play = (
    <>
      <ButtonLink href={`/new?deck=${id}`} variant="accent" className="max-sm:w-full">
        <Dices /> {t("page.play")}
      </ButtonLink>
      <ButtonLink href={`/classes?deck=${id}`} className="max-sm:w-full">
        <School /> {groups("inLesson")}
      </ButtonLink>
    </>
  );
  return (
    <>
      <PageHeading
        title={<Name>{name}</Name>}
        actions={
          <LibraryActions
            library="decks"
            {...{ id, shareToken, play }}
            share={shareDeckAction}
            remove={deleteDeckAction}
          >
            <MenuLink href={`/print?deck=${id}`}>
              <Printer /> {t("page.print")}
            </MenuLink>
            <MenuItem onClick={saveWorkbook}>
              <Download /> {editing("download", { format: ".xlsx" })}
            </MenuItem>
            <MenuItem onClick={saveCsv}>
              <Download /> {editing("download", { format: "CSV" })}
            </MenuItem>
          </LibraryActions>
        }
      >
        {t("cards", { count: cards.length })}
      </PageHeading>
      <Panel>
        {arithmetic && (
          <div className="mb-4 max-w-md space-y-2">
            <RangeFields
              arithmetic={arithmetic}
              onChange={(other) => router.replace(`/decks/${other}`, { scroll: false })}
            />
            <p className="text-muted text-sm">{t("page.fresh")}</p>
          </div>
        )}
        <CardList cards={cards} className={arithmetic ? "sm:grid-cols-2 lg:grid-cols-3" : "md:grid-cols-2"} />
      </Panel>
    </>
  );
}
