"use client";

import { Copy, Dices, Download, Pencil, Printer, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { ButtonLink } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Menu, MenuItem, MenuLink } from "@/components/ui/menu";
import { ShareButton } from "@/components/ui/share-button";
import type { NamedBoard } from "@/lib/boards/gallery";
import type { Result } from "@/lib/contracts/result";
import { deleteBoardAction } from "../actions";
import { downloadBoard } from "./download";
import { ShareOwnBoard } from "./share-own-board";

/** `shareToken` is undefined for a board that isn't the viewer's own. */
type Props = { saved: NamedBoard; shareToken: string | null | undefined };

export function BoardActions({ saved, shareToken }: Props): ReactElement {
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  const { id } = saved;
  const isMine = shareToken !== undefined;

  async function remove(): Promise<Result> {
    const result = await deleteBoardAction({ id });
    if (result.ok) router.replace("/boards");
    return result;
  }

  return (
    <div className="flex flex-wrap items-center gap-3 print:hidden">
      <ButtonLink href={`/new?board=${id}`} variant="accent" className="max-sm:w-full">
        <Dices /> Play on this board
      </ButtonLink>
      <ButtonLink href={isMine ? `/boards/${id}/edit` : `/boards/new?from=${id}`} size="small">
        <Pencil /> {isMine ? "Edit" : "Edit a copy"}
      </ButtonLink>
      {isMine ? (
        <ShareOwnBoard id={id} shareToken={shareToken} />
      ) : (
        <ShareButton path={`/boards/${id}`} title="Share this board" size="small" />
      )}
      <div className="ml-auto">
        <Menu size="icon">
          <MenuItem onClick={() => print()}>
            <Printer /> Print
          </MenuItem>
          <MenuItem onClick={() => downloadBoard(saved, "json")}>
            <Download /> Download JSON
          </MenuItem>
          <MenuItem onClick={() => downloadBoard(saved, "csv")}>
            <Download /> Download CSV
          </MenuItem>
          {isMine && (
            <>
              <MenuLink href={`/boards/new?from=${id}`}>
                <Copy /> Make a copy
              </MenuLink>
              <MenuItem danger onClick={() => setDeleting(true)}>
                <Trash2 /> Delete
              </MenuItem>
            </>
          )}
        </Menu>
      </div>
      <ConfirmDialog
        open={deleting}
        onClose={() => setDeleting(false)}
        title="Delete this board?"
        confirm="Delete it"
        action={remove}
      >
        Its link will stop working. Games on it, running or finished, stay as they are.
      </ConfirmDialog>
    </div>
  );
}
