import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { MissingPage } from "@/components/site/missing-page";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-heading";
import { useHydrated } from "@/components/ui/use-hydrated";
import { keptEdits } from "./use-edits";

type Props<Value> = { editor: (work: Value, keptAs: string) => ReactNode };

/** In place of "not found", when a board or a deck is deleted elsewhere while this tab has unsaved work on it. */
export function OrphanedEdits<Value>({ editor }: Props<Value>): ReactElement {
  const t = useTranslations("editing.orphaned");
  const { id } = useParams<{ id: string }>();
  const hydrated = useHydrated();
  const kept = useMemo(() => (hydrated ? keptEdits<Value>(id) : null), [hydrated, id]);
  if (!kept) return <MissingPage />;
  return (
    <>
      <PageHeading title={t("title")} />
      <Notice className="mb-4">{t("body")}</Notice>
      {editor(kept.value, id)}
    </>
  );
}
