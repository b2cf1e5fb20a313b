import { LifeBuoy, MonitorSmartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SignOutButton } from "@/app/(accounts)/sign-out-button";
import { ActionButton } from "@/components/accounts/action-button";
import { buttonStyle } from "@/components/ui/button-style";
import type { ListedSession, RecoveryCodeState } from "@/lib/server/accounts/overview";
import { endOtherSessionsAction } from "./actions";
import { RecoveryForm } from "./recovery-form";
import { SessionList } from "./session-list";
import { SettingsGroup, SettingsRow } from "./settings-row";
import { SignInMethodRows } from "./sign-in-method-rows";

type Props = { username: string; recoveryCode: RecoveryCodeState; devices: ListedSession[] };

export function SignInSettings({ username, recoveryCode, devices }: Props): ReactElement {
  const t = useTranslations("settings.signIn");
  return (
    <SettingsGroup title={t("title")}>
      <SignInMethodRows />
      <SettingsRow
        icon={LifeBuoy}
        title={t("code")}
        summary={
          recoveryCode === "saved" ? (
            t("hasCode")
          ) : (
            <strong className="text-accent-ink">{t(recoveryCode === "none" ? "noCode" : "unsavedCode")}</strong>
          )
        }
        open={recoveryCode === "unsaved"}
      >
        <RecoveryForm username={username} hasCode={recoveryCode !== "none"} />
      </SettingsRow>
      <SettingsRow icon={MonitorSmartphone} title={t("devices")} summary={t("deviceCount", { count: devices.length })}>
        <SessionList sessions={devices} />
        <div className="flex flex-wrap gap-3">
          {devices.length > 1 && (
            <ActionButton action={endOtherSessionsAction} input={{}}>
              {t("endOthers")}
            </ActionButton>
          )}
          <SignOutButton className={buttonStyle({ size: "small" })} />
        </div>
      </SettingsRow>
    </SettingsGroup>
  );
}
