"use client";

import { Ban, UserMinus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { tags } from "@/components/i18n/tags";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { isolate } from "@/lib/i18n/text";
import { blockAction, removeFriendAction } from "./actions";

const actions = { remove: removeFriendAction, block: blockAction };

type Props = { userId: string; name: string; friend?: boolean };

export function PersonMenu({ userId, name, friend }: Props): ReactElement {
  const t = useTranslations("friends");
  const router = useRouter();
  const [asking, setAsking] = useState<keyof typeof actions | null>(null);
  const step = asking ?? "block";
  const close = (): void => {
    setAsking(null);
    router.refresh();
  };
  return (
    <>
      <Menu size="icon" label={t("moreFor", { name: isolate(name) })}>
        {friend && (
          <MenuItem onClick={() => setAsking("remove")}>
            <UserMinus />
            {t("removeFriend")}
          </MenuItem>
        )}
        <MenuItem danger onClick={() => setAsking("block")}>
          <Ban />
          {t("steps.block.verb")}
        </MenuItem>
      </Menu>
      <ConfirmDialog
        open={asking !== null}
        onClose={close}
        title={t.rich(`steps.${step}.title`, { name, ...tags })}
        confirm={t(`steps.${step}.verb`)}
        action={() => actions[step]({ userId })}
      >
        {t(`steps.${step}.effect`)}
      </ConfirmDialog>
    </>
  );
}
