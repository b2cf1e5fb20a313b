"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SavedSwitch } from "@/components/accounts/saved-switch";
import { Card } from "@/components/ui/card";
import { setChatAlertsAction } from "./actions";

export function ChatCard({ on }: { on: boolean }): ReactElement {
  const t = useTranslations("settings.chatAlerts");
  return (
    <Card title={t("title")}>
      <SavedSwitch
        saved={on}
        save={(wanted) => setChatAlertsAction({ on: wanted })}
        label={t("send")}
        hint={t("hint")}
      />
    </Card>
  );
}
