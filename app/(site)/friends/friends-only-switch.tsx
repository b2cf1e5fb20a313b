"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SavedSwitch } from "@/components/accounts/saved-switch";
import { setFriendsOnlyAction } from "./actions";

export function FriendsOnlySwitch({ saved }: { saved: boolean }): ReactElement {
  const t = useTranslations("friends");
  return (
    <SavedSwitch
      label={t("friendsOnly")}
      hint={t("friendsOnlyHint")}
      saved={saved}
      save={(friendsOnly) => setFriendsOnlyAction({ friendsOnly })}
    />
  );
}
