"use client";

import { Printer } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useOptimistic, useTransition } from "react";
import { DeckPicker } from "@/components/decks/deck-picker";
import { Button } from "@/components/ui/button";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";
import { Select } from "@/components/ui/select";
import type { DeckSummary } from "@/lib/decks/deck";

type Chosen = { board: string; deck: string | null };

type Props = { boards: [id: string, name: string][]; decks: DeckSummary[]; chosen: Chosen };

/** The choices live in the address, so that a colleague can be sent the same sheets. */
export function PrintChoices({ boards, decks, chosen }: Props): ReactElement {
  const t = useTranslations("print");
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const [shown, show] = useOptimistic(chosen);

  function choose({ board, deck }: Chosen): void {
    startTransition(() => {
      show({ board, deck });
      router.replace(`/print?${new URLSearchParams(deck ? { board, deck } : { board })}`, { scroll: false });
    });
  }

  return (
    <div className="mb-6 print:hidden">
      <PageHeading
        title={t("title")}
        actions={
          <Button variant="accent" pending={pending} onClick={() => print()}>
            <Printer /> {t("print")}
          </Button>
        }
      >
        {t("lead")}
      </PageHeading>
      <Panel className="grid gap-4 sm:grid-cols-2">
        <Select
          label={t("board")}
          value={shown.board}
          onChange={({ target }) => choose({ ...shown, board: target.value })}
        >
          {boards.map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <DeckPicker forPaper decks={decks} value={shown.deck} onChange={(deck) => choose({ ...shown, deck })} />
      </Panel>
    </div>
  );
}
