import { ArrowLeftRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { codePath } from "@/components/classes/code-sign";
import { useTablet } from "@/components/classes/queries";
import { giveNamesBack, useOwnTable } from "@/components/classes/use-own-table";
import { Name } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { leaveClassAction } from "./actions";

/** Keeps a pupil's tablet on their table's latest game. */
export function FollowTable({ gameId }: { gameId: string }): null {
  useOwnTable(undefined, gameId);
  return null;
}

/** For a tablet whose two pupils sit at different tables. */
export function OtherTable({ gameId }: { gameId: string }): ReactElement | null {
  const t = useTranslations("groups.table");
  const tables = useTablet()?.tables ?? [];
  const other = tables.find((table) => table.gameId !== gameId);
  if (!other || !tables.some((table) => table.gameId === gameId)) return null;
  return (
    <ButtonLink href={`/games/${other.gameId}`} replace size="small" aria-label={t("other", { name: other.name })}>
      <ArrowLeftRight /> <Name className="max-w-12 truncate max-[24rem]:hidden sm:max-w-40">{other.name}</Name>
    </ButtonLink>
  );
}

/** It asks nothing first, since tapping the name again leads back to the same seat. */
export function NotMe(): ReactElement | null {
  const t = useTranslations("groups.names");
  const tablet = useTablet();
  const { run, error } = useAction();
  if (!tablet) return null;
  const leave = (): unknown =>
    run(
      () => giveNamesBack(() => leaveClassAction({})),
      () => location.replace(codePath(tablet.code)),
    );
  return (
    <>
      <MenuItem onClick={leave}>{t("notMe", { count: tablet.names.length })}</MenuItem>
      <Notice tone="error">{error}</Notice>
    </>
  );
}
