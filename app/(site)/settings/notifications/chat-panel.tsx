"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SavedSwitch } from "@/components/accounts/saved-switch";
import { Panel } from "@/components/ui/panel";
import { setChatAlertsAction } from "./actions";

export function ChatPanel({ on }: { on: boolean }): ReactElement {
  const t = useTranslations("settings.chatAlerts");
  return (
    <Panel title={t("title")}>
      <SavedSwitch
        saved={on}
        save={(wanted) => setChatAlertsAction({ on: wanted })}
        label={t("send")}
        hint={t("hint")}
      />
    </Panel>
  );
}
