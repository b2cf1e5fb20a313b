import { Copy, Dices, Download, Pencil, Printer, Scissors, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { download } from "@/components/editing/download";
import { ShareOwn } from "@/components/editing/share-own";
import { ButtonLink } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Menu, MenuItem, MenuLink } from "@/components/ui/menu";
import { ShareButton } from "@/components/ui/share-button";
import type { NamedBoard } from "@/lib/boards/gallery";
import { ok, type Result } from "@/lib/contracts/result";
import { deleteBoardAction, shareBoardAction } from "../actions";

/** `shareToken` is undefined for a board that isn't the viewer's own. */
export type BoardProps = { saved: NamedBoard; shareToken: string | null | undefined };

export function BoardActions({ saved: { id, name, board }, shareToken }: BoardProps): ReactElement {
  const t = useTranslations("boards.page");
  const editing = useTranslations("editing");
  const common = useTranslations("common");
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  const isMine = shareToken !== undefined;

  async function remove(): Promise<Result> {
    const result = await deleteBoardAction({ id });
    // One that is already gone, perhaps by a press whose reply was lost, is as good as deleted.
    if (!result.ok && result.error.code !== "not_found") return result;
    router.replace("/boards");
    return ok(null);
  }

  async function save(extension: "json" | "csv"): Promise<void> {
    const { boardToCsv, boardToJson } = await import("@/lib/boards/write-board");
    download(name, extension, extension === "json" ? boardToJson(name, board) : boardToCsv(board));
  }

  return (
    <div className="flex flex-wrap items-center gap-3 print:hidden">
      <ButtonLink href={`/new?board=${id}`} variant="accent" className="max-sm:w-full">
        <Dices /> {t("play")}
      </ButtonLink>
      <ButtonLink href={isMine ? `/boards/${id}/edit` : `/boards/new?from=${id}`} size="small">
        <Pencil /> {isMine ? common("edit") : editing("editCopy")}
      </ButtonLink>
      {isMine ? (
        <ShareOwn shelf="boards" shareToken={shareToken} share={(shared) => shareBoardAction({ id, shared })} />
      ) : (
        <ShareButton path={`/boards/${id}`} title={editing("share.title.boards")} size="small" />
      )}
      <div className="ms-auto">
        <Menu size="icon">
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
          {isMine && (
            <>
              <MenuLink href={`/boards/new?from=${id}`}>
                <Copy /> {editing("makeCopy")}
              </MenuLink>
              <MenuItem danger onClick={() => setDeleting(true)}>
                <Trash2 /> {common("delete")}
              </MenuItem>
            </>
          )}
        </Menu>
      </div>
      <ConfirmDialog
        open={deleting}
        onClose={() => setDeleting(false)}
        title={t("deleteTitle")}
        confirm={editing("deleteIt")}
        action={remove}
      >
        {t("deleteBody")}
      </ConfirmDialog>
    </div>
  );
}
