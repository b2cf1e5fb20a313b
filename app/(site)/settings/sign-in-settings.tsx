import { KeyRound, LifeBuoy, MonitorSmartphone } from "lucide-react";
import type { ReactElement } from "react";
import { SignOutButton } from "@/app/(auth)/sign-out-button";
import { ActionButton } from "@/components/account/action-button";
import { buttonStyle } from "@/components/ui/button-style";
import type { ListedSession } from "@/lib/server/accounts/overview";
import { endOtherSessionsAction } from "./actions";
import { PasswordForm } from "./password-form";
import { RecoveryForm } from "./recovery-form";
import { SessionList } from "./session-list";
import { SettingsGroup, SettingsRow } from "./settings-row";

type Props = { username: string; hasRecoveryCode: boolean; devices: ListedSession[] };

export function SignInSettings({ username, hasRecoveryCode, devices }: Props): ReactElement {
  return (
    <SettingsGroup title="Signing in">
      <SettingsRow icon={KeyRound} title="Password" summary="Changing it signs out your other devices">
        <PasswordForm username={username} />
      </SettingsRow>
      <SettingsRow
        icon={LifeBuoy}
        title="Recovery code"
        summary={
          hasRecoveryCode ? (
            "You have one"
          ) : (
            <strong className="text-accent-ink">Make one, in case you forget your password</strong>
          )
        }
      >
        <RecoveryForm username={username} hasCode={hasRecoveryCode} />
      </SettingsRow>
      <SettingsRow
        icon={MonitorSmartphone}
        title="Devices"
        summary={devices.length === 1 ? "Only this one" : `${devices.length} are signed in`}
      >
        <SessionList sessions={devices} />
        <div className="flex flex-wrap gap-3">
          {devices.length > 1 && (
            <ActionButton action={endOtherSessionsAction} input={{}}>
              End all others, and API tokens
            </ActionButton>
          )}
          <SignOutButton className={buttonStyle({ size: "small" })} />
        </div>
      </SettingsRow>
    </SettingsGroup>
  );
}
