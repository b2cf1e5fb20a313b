import { Bell, Braces, Download, LogOut, MonitorSmartphone, Smile, Trash2, Users } from "lucide-react";
import type { Metadata } from "next";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { SignOutButton } from "@/app/(accounts)/sign-out-button";
import { Handle } from "@/components/accounts/handle";
import { ButtonLink } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";
import { accountsApi } from "@/lib/contracts/api/accounts";
import { limits } from "@/lib/contracts/limits";
import { withReturnPath } from "@/lib/contracts/return-path";
import { listSessions, readOverview } from "@/lib/server/accounts/overview";
import { requireViewer } from "@/lib/web/viewer";
import { DeleteForm } from "./delete-form";
import { SessionList } from "./session-list";
import { SettingsGroup, SettingsLink, SettingsRow } from "./settings-row";
import { SignInSettings } from "./sign-in-settings";
import { TokenForm } from "./token-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("settings"))("title") };
}

function GuestPanel(): ReactElement {
  const t = useTranslations("settings");
  return (
    <Panel title={t("guest.title")} className="space-y-4">
      <p>{t("guest.tied", { days: limits.guestDays })}</p>
      <ButtonLink href={withReturnPath("/sign-up", "/settings")} variant="accent" className="max-sm:w-full">
        {t("guest.keep")}
      </ButtonLink>
    </Panel>
  );
}

export default async function SettingsPage(): Promise<ReactElement> {
  const t = await getTranslations("settings");
  const link = await getTranslations("devices.link");
  const viewer = await requireViewer("/settings");
  const { username } = viewer;
  const [{ recoveryCode }, sessions] = await Promise.all([readOverview(viewer), listSessions(viewer)]);
  const devices = sessions.filter(({ kind }) => kind === "browser");
  const tokens = sessions.filter(({ kind }) => kind === "api");
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeading title={t("title")}>
        {username && t.rich("signedInAs", { who: () => <Handle username={username} /> })}
      </PageHeading>
      <div className="space-y-5">
        {!username && <GuestPanel />}
        <SettingsGroup>
          <SettingsLink
            icon={MonitorSmartphone}
            href="/settings/devices"
            title={link("title")}
            summary={link("summary")}
          />
          <SettingsLink icon={Smile} href="/profile" title={t("links.profile")} summary={t("links.profileSummary")} />
          <SettingsLink
            icon={Bell}
            href="/settings/notifications"
            title={t("notifications.title")}
            summary={t("links.notificationsSummary")}
          />
          <SettingsLink icon={Users} href="/friends" title={t("links.friends")} summary={t("links.friendsSummary")} />
        </SettingsGroup>
        {username && <SignInSettings username={username} recoveryCode={recoveryCode} devices={devices} />}
        <SettingsGroup title={t("more")}>
          {username ? (
            <SettingsRow icon={Braces} title={t("tokens.title")} summary={t("tokens.summary")}>
              <SessionList sessions={tokens} />
              <TokenForm live={tokens.map(({ id }) => id)} />
            </SettingsRow>
          ) : (
            <SettingsRow icon={LogOut} title={t("guest.signOut")} summary={t("guest.signOutSummary")}>
              <p>{t("guest.noPassword")}</p>
              <SignOutButton className={buttonStyle({ variant: "danger" })} />
            </SettingsRow>
          )}
          <SettingsRow icon={Download} title={t("data.title")} summary={t("data.summary")}>
            <p>{t("data.contents")}</p>
            <a href={accountsApi.exportMe.path} download className={buttonStyle({})}>
              {t("data.download")}
            </a>
          </SettingsRow>
          <SettingsRow
            icon={Trash2}
            title={username ? t("delete.account") : t("delete.guest")}
            summary={t("delete.summary")}
          >
            <DeleteForm guest={!username} />
          </SettingsRow>
        </SettingsGroup>
      </div>
    </div>
  );
}
