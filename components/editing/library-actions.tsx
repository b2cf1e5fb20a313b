import { Copy, Pencil, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { ButtonLink } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Menu, MenuItem, MenuLink } from "@/components/ui/menu";
import { ShareButton } from "@/components/ui/share-button";
import { ok, type Result } from "@/lib/contracts/result";
import { ShareOwn } from "./share-own";

type Props = {
  library: "boards" | "decks";
  id: string;
  /** Undefined for one that isn't the viewer's own. */
  shareToken: string | null | undefined;
  share: (input: { id: string; shared: boolean }) => Promise<Result<{ shareToken: string | null }>>;
  remove: (input: { id: string }) => Promise<Result>;
  /** The main button. */
  play: ReactNode;
  /** More items for the menu. */
  children: ReactNode;
};

/** What can be done with a board or a deck on its page. */
export function LibraryActions({ library, id, shareToken, share, remove, play, children }: Props): ReactElement {
  const t = useTranslations("editing");
  const common = useTranslations("common");
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  const isMine = shareToken !== undefined;
  const copyPath = `/${library}/new?from=${id}`;

  async function removeAndLeave(): Promise<Result> {
    const result = await remove({ id });
    // One that is already gone, perhaps by a press whose reply was lost, is as good as deleted.
    if (!result.ok && result.error.code !== "not_found") return result;
    router.replace(`/${library}`);
    return ok(null);
  }

  return (
    <div className="flex flex-wrap items-center gap-3 print:hidden">
      {play}
      <ButtonLink href={isMine ? `/${library}/${id}/edit` : copyPath} size="small">
        <Pencil /> {isMine ? common("edit") : t("editCopy")}
      </ButtonLink>
      {isMine ? (
        <ShareOwn library={library} shareToken={shareToken} share={(shared) => share({ id, shared })} />
      ) : (
        <ShareButton path={`/${library}/${id}`} title={t(`share.title.${library}`)} size="small" />
      )}
      <div className="ms-auto">
        <Menu size="icon">
          {children}
          {isMine && (
            <>
              <MenuLink href={copyPath}>
                <Copy /> {t("makeCopy")}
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
        title={t(`deleteTitle.${library}`)}
        confirm={t("deleteIt")}
        action={removeAndLeave}
      >
        {t("deleteBody")}
      </ConfirmDialog>
    </div>
  );
}
