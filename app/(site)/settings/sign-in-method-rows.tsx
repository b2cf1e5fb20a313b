import { Fingerprint, KeyRound, LogIn } from "lucide-react";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/accounts/action-button";
import { isolate } from "@/lib/i18n/text";
import { readSignInMethods } from "@/lib/server/accounts/sign-in-methods";
import { currentPasskeySite } from "@/lib/web/passkey-action";
import { currentProvider } from "@/lib/web/provider";
import { requireViewer } from "@/lib/web/viewer";
import { disconnectProviderAction } from "./actions";
import { AddPasskeyForm, PasskeyList } from "./passkey-settings";
import { PasswordForm } from "./password-form";
import { ProviderForm } from "./provider-form";
import { SettingsRow } from "./settings-row";

/** Passkeys, the password and the provider. What can't work at this address is left out. */
export async function SignInMethodRows(): Promise<ReactElement> {
  const t = await getTranslations("settings");
  const [viewer, site, provider] = await Promise.all([
    requireViewer("/settings"),
    currentPasskeySite(),
    currentProvider(),
  ]);
  const { password, passkeys, connected } = await readSignInMethods(viewer.id, site);
  return (
    <>
      {(site?.takesNew || passkeys.length > 0) && (
        <SettingsRow
          icon={Fingerprint}
          title={t("passkeys.title")}
          summary={t("passkeys.summary", { count: passkeys.length })}
        >
          <PasskeyList passkeys={passkeys} />
          {site?.takesNew && <AddPasskeyForm />}
        </SettingsRow>
      )}
      <SettingsRow
        icon={KeyRound}
        title={t("signIn.password")}
        summary={t(password === "none" ? "signIn.noPassword" : "signIn.passwordSummary")}
      >
        <PasswordForm username={viewer.username ?? ""} isFirst={password === "none"} />
      </SettingsRow>
      {provider && (
        <SettingsRow
          icon={LogIn}
          title={provider.name}
          summary={t(connected ? "provider.connected" : "provider.notConnected")}
        >
          {connected ? (
            <div id="provider" className="flex flex-wrap gap-3">
              <ActionButton action={disconnectProviderAction} input={{}} className="wrap-anywhere">
                {t("provider.disconnect", { name: isolate(provider.name) })}
              </ActionButton>
            </div>
          ) : (
            <ProviderForm name={provider.name} />
          )}
        </SettingsRow>
      )}
    </>
  );
}
