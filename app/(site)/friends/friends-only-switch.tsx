"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useOptimistic } from "react";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { setFriendsOnlyAction } from "./actions";

export function FriendsOnlySwitch({ saved }: { saved: boolean }): ReactElement {
  const router = useRouter();
  const { run, error } = useAction();
  const [shown, show] = useOptimistic(saved);
  const change = (friendsOnly: boolean): void =>
    run(() => {
      show(friendsOnly);
      return setFriendsOnlyAction({ friendsOnly });
    }, router.refresh);
  return (
    <Switch
      label="Invitations from friends only"
      hint="You can still join any game by its link."
      checked={shown}
      error={error}
      onChange={(event) => change(event.target.checked)}
    />
  );
}
