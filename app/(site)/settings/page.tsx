import { Bell, Braces, Download, LogOut, Smile, Trash2, Users } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { SignOutButton } from "@/app/(auth)/sign-out-button";
import { ButtonLink } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { Card } from "@/components/ui/card";
import { PageHeading } from "@/components/ui/page-heading";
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

export const metadata: Metadata = { title: "Settings" };

function GuestCard(): ReactElement {
  return (
    <Card title="You are a guest" className="space-y-4">
      <p>
        Your games are tied to this browser, and are cleared {limits.guestDays} days after the last one ends. Add a
        username and password to keep them, on any device.
      </p>
      <ButtonLink href={withReturnPath("/sign-up", "/settings")} variant="accent" className="max-sm:w-full">
        Keep my games
      </ButtonLink>
    </Card>
  );
}

export default async function SettingsPage(): Promise<ReactElement> {
  const viewer = await requireViewer("/settings");
  const { username } = viewer;
  const [{ hasRecoveryCode }, sessions] = await Promise.all([readOverview(viewer), listSessions(viewer)]);
  const devices = sessions.filter(({ kind }) => kind === "browser");
  const tokens = sessions.filter(({ kind }) => kind === "api");
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeading title="Settings">
        {username && (
          <>
            Signed in as @<bdi>{username}</bdi>
          </>
        )}
      </PageHeading>
      <div className="space-y-5">
        {!username && <GuestCard />}
        <SettingsGroup>
          <SettingsLink icon={Smile} href="/profile" title="Name and token" summary="How you look at the table" />
          <SettingsLink
            icon={Bell}
            href="/settings/notifications"
            title="Notifications"
            summary="Alerts, time zone and quiet hours"
          />
          <SettingsLink icon={Users} href="/friends" title="Friends and blocking" summary="Who can invite you" />
        </SettingsGroup>
        {username && <SignInSettings username={username} hasRecoveryCode={hasRecoveryCode} devices={devices} />}
        <SettingsGroup title="More">
          {username ? (
            <SettingsRow icon={Braces} title="API tokens" summary="For programs that play or read games as you">
              <SessionList sessions={tokens} />
              <TokenForm />
            </SettingsRow>
          ) : (
            <SettingsRow icon={LogOut} title="Sign out" summary="Leave this guest behind">
              <p>A guest has no password. To get a seat back, open the game's invite link and ask its host.</p>
              <SignOutButton className={buttonStyle({ variant: "danger" })} />
            </SettingsRow>
          )}
          <SettingsRow icon={Download} title="Download your data" summary="Everything this site keeps about you">
            <p>One JSON file with your settings, friends, boards, chat messages and every move of your games.</p>
            <a href={accountsApi.exportMe.path} download className={buttonStyle({})}>
              Download
            </a>
          </SettingsRow>
          <SettingsRow
            icon={Trash2}
            title={username ? "Delete account" : "Delete this guest"}
            summary="Shared games stay, without your name"
          >
            <DeleteForm guest={!username} />
          </SettingsRow>
        </SettingsGroup>
      </div>
    </div>
  );
}
