import { Dices, Download, Printer, Scissors } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { download } from "@/components/editing/download";
import { ShelfActions } from "@/components/editing/shelf-actions";
import { ButtonLink } from "@/components/ui/button";
import { MenuItem, MenuLink } from "@/components/ui/menu";
import type { NamedBoard } from "@/lib/boards/gallery";
import { deleteBoardAction, shareBoardAction } from "../actions";

/** `shareToken` is undefined for a board that isn't the viewer's own. */
export type BoardProps = { saved: NamedBoard; shareToken: string | null | undefined };

export function BoardActions({ saved: { id, name, board }, shareToken }: BoardProps): ReactElement {
  const t = useTranslations("boards.page");
  const editing = useTranslations("editing");

  async function save(extension: "json" | "csv"): Promise<void> {
    const { boardToCsv, boardToJson } = await import("@/lib/boards/write-board");
    download(name, extension, extension === "json" ? boardToJson(name, board) : boardToCsv(board));
  }

  const play = (
    <ButtonLink href={`/new?board=${id}`} variant="accent" className="max-sm:w-full">
      <Dices /> {t("play")}
    </ButtonLink>
  );
  return (
    <ShelfActions shelf="boards" {...{ id, shareToken, play }} share={shareBoardAction} remove={deleteBoardAction}>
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
    </ShelfActions>
  );
}
