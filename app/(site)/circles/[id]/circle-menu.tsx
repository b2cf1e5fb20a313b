import { LogOut, Megaphone, Pencil, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { RenameForm } from "@/components/ui/rename-form";
import { ok, type Result } from "@/lib/contracts/result";
import { deleteCircleAction, editCircleAction, removeFromCircleAction } from "../actions";
import { useCirclePage } from "./circle-context";
import { GroupChat } from "./group-chat";

export function CircleMenu(): ReactElement {
  const t = useTranslations("circles.menu");
  const name = useTranslations("circles.new")("name");
  const groupChat = useTranslations("alerts.groupChat")("title");
  const router = useRouter();
  const { circle, circleId, viewerId, isOwner, show } = useCirclePage();
  const [open, setOpen] = useState<"rename" | "group-chat" | "leave" | "delete">();
  const close = (): void => setOpen(undefined);
  const memberId = circle.members.find(({ userId, child }) => userId === viewerId && !child)?.id ?? "";
  const last = circle.members.every(({ userId }) => userId === viewerId);

  async function goHome(answer: Promise<Result>): Promise<Result> {
    const result = await answer;
    // It is no longer there for someone whose first press got through.
    if (!result.ok && result.error.code !== "not_found") return result;
    router.replace("/");
    return ok(null);
  }

  const deeds = {
    leave: () => goHome(removeFromCircleAction({ circleId, memberId })),
    delete: () => goHome(deleteCircleAction({ circleId })),
  };
  return (
    <>
      <Menu size="icon">
        {isOwner && (
          <MenuItem onClick={() => setOpen("rename")}>
            <Pencil /> {t("rename")}
          </MenuItem>
        )}
        {isOwner && (
          <MenuItem onClick={() => setOpen("group-chat")}>
            <Megaphone /> {groupChat}
          </MenuItem>
        )}
        {!last && (
          <MenuItem danger onClick={() => setOpen("leave")}>
            <LogOut className="rtl:-scale-x-100" /> {t("leave.label")}
          </MenuItem>
        )}
        {isOwner && (
          <MenuItem danger onClick={() => setOpen("delete")}>
            <Trash2 /> {t("delete.label")}
          </MenuItem>
        )}
      </Menu>
      <Dialog open={open === "rename"} onClose={close} title={t("rename")}>
        <RenameForm
          label={name}
          name={circle.name}
          rename={(typed) => show(editCircleAction({ circleId, name: typed }))}
          onDone={close}
        />
      </Dialog>
      <Dialog open={open === "group-chat"} onClose={close} title={groupChat}>
        <GroupChat circleId={circleId} />
      </Dialog>
      {(["leave", "delete"] as const).map((deed) => (
        <ConfirmDialog
          key={deed}
          open={open === deed}
          onClose={close}
          title={t(`${deed}.label`)}
          confirm={t(`${deed}.label`)}
          action={deeds[deed]}
        >
          {t(`${deed}.words`)}
        </ConfirmDialog>
      ))}
    </>
  );
}
