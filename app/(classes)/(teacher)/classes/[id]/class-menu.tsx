import { Eraser, Pencil, RefreshCw, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { RenameForm } from "@/components/ui/rename-form";
import { changeClassAction, changeCodeAction, deleteClassAction, freeNamesAction } from "../actions";
import { useClassroom } from "./class-context";

const deeds = [
  { name: "code", Icon: RefreshCw, action: changeCodeAction },
  { name: "free", Icon: Eraser, action: freeNamesAction },
  { name: "delete", Icon: Trash2, action: deleteClassAction },
] as const;

export function ClassMenu(): ReactElement {
  const t = useTranslations("classes");
  const { schoolClass, classId, show } = useClassroom();
  const [open, setOpen] = useState<"rename" | (typeof deeds)[number]["name"]>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Menu>
        <MenuItem onClick={() => setOpen("rename")}>
          <Pencil /> {t("menu.rename")}
        </MenuItem>
        {deeds.map(({ name, Icon }) => (
          <MenuItem key={name} danger={name === "delete"} onClick={() => setOpen(name)}>
            <Icon /> {t(`menu.${name}.label`)}
          </MenuItem>
        ))}
      </Menu>
      <Dialog open={open === "rename"} onClose={close} title={t("menu.rename")}>
        <RenameForm
          label={t("new.name")}
          name={schoolClass.name}
          rename={(name) => show(changeClassAction({ classId, name }))}
          onDone={close}
        />
      </Dialog>
      {deeds.map(({ name, action }) => (
        <ConfirmDialog
          key={name}
          open={open === name}
          onClose={close}
          title={t(`menu.${name}.label`)}
          confirm={t(`menu.${name}.label`)}
          action={() => show(action({ classId }))}
        >
          {t(`menu.${name}.words`)}
        </ConfirmDialog>
      ))}
    </>
  );
}
