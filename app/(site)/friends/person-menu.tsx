"use client";

import { Ban, UserMinus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { blockAction, removeFriendAction } from "./actions";

const steps = {
  remove: {
    verb: "Remove",
    action: removeFriendAction,
    effect: "Your games together stay. You can ask to be friends again.",
  },
  block: {
    verb: "Block",
    action: blockAction,
    effect: "They won't be able to invite, message or nudge you, or join your lobbies. They are not told.",
  },
};

type Props = { userId: string; name: string; friend?: boolean };

export function PersonMenu({ userId, name, friend }: Props): ReactElement {
  const router = useRouter();
  const [asking, setAsking] = useState<keyof typeof steps | null>(null);
  const { verb, action, effect } = steps[asking ?? "block"];
  const close = (): void => {
    setAsking(null);
    router.refresh();
  };
  return (
    <>
      <Menu size="icon" label={`More for ${name}`}>
        {friend && (
          <MenuItem onClick={() => setAsking("remove")}>
            <UserMinus />
            Remove friend
          </MenuItem>
        )}
        <MenuItem danger onClick={() => setAsking("block")}>
          <Ban />
          Block
        </MenuItem>
      </Menu>
      <ConfirmDialog
        open={asking !== null}
        onClose={close}
        title={
          <>
            {verb} <bdi>{name}</bdi>?
          </>
        }
        confirm={verb}
        action={() => action({ userId })}
      >
        {effect}
      </ConfirmDialog>
    </>
  );
}
