import { Dices, Download, Printer, Scissors } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { type HouseRules, rulesOf, rulesToText } from "@/app/(site)/new/house-rules";
import { download } from "@/components/editing/download";
import { LibraryActions } from "@/components/editing/library-actions";
import { ButtonLink } from "@/components/ui/button";
import { MenuItem, MenuLink } from "@/components/ui/menu";
import type { NamedBoard } from "@/lib/boards/gallery";
import { deleteBoardAction, shareBoardAction } from "../actions";

/** `shareToken` is undefined for a board that isn't the viewer's own. */
export type BoardProps = { saved: NamedBoard; shareToken: string | null | undefined };

/** `rules` are those that the page's odds are for, which a game on this board then starts with. */
export function BoardActions({ saved, shareToken, rules }: BoardProps & { rules: HouseRules }): ReactElement {
  const { id, name, board } = saved;
  const t = useTranslations("boards.page");
  const editing = useTranslations("editing");

  async function save(extension: "json" | "csv"): Promise<void> {
    const { boardToCsv, boardToJson } = await import("@/lib/boards/write-board");
    download(name, extension, extension === "json" ? boardToJson(name, board) : boardToCsv(board));
  }

  const tried = rulesToText(rules, rulesOf(saved));
  const play = (
    <ButtonLink href={`/new?board=${id}${tried && `&rules=${tried}`}`} variant="accent" className="max-sm:w-full">
      <Dices /> {t("play")}
    </ButtonLink>
  );
  return (
    <LibraryActions library="boards" {...{ id, shareToken, play }} share={shareBoardAction} remove={deleteBoardAction}>
      <MenuItem onClick={() => print()}>
        <Printer /> {t("print")}
      </MenuItem>
      <MenuLink href={`/print?board=${id}`}>
        <Scissors /> {t("printWithCards")}
      </MenuLink>
      {(["json", "csv"] as const).map((extension) => (
        <MenuItem key={extension} onClick={() => save(extension)}>
          <Download /> {editing("download", { format: extension.toUpperCase() })}
        </MenuItem>
      ))}
    </LibraryActions>
  );
}
