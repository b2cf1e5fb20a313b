import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { RefreshOn } from "@/components/site/refresh-on";
import { PageHeading } from "@/components/ui/page-heading";
import { listTimeZones } from "@/lib/contracts/time-zones";
import { readNotificationSettings } from "@/lib/server/notifications/preferences";
import { requireViewer } from "@/lib/web/viewer";
import { ChatPanel } from "./chat-panel";
import { EmailPanel } from "./email-panel";
import { PushPanel } from "./push-panel";
import { QuietHoursPanel } from "./quiet-hours-panel";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("settings.notifications"))("title") };
}

export default async function NotificationsPage(): Promise<ReactElement> {
  const t = await getTranslations("settings.notifications");
  const { push, email, chat, ...quietHours } = await readNotificationSettings(
    await requireViewer("/settings/notifications"),
  );
  return (
    <div className="mx-auto max-w-2xl">
      {email?.address && <RefreshOn subject="email" />}
      <PageHeading title={t("title")}>{t("lead")}</PageHeading>
      <div className="space-y-5">
        <PushPanel {...push} />
        {email && <EmailPanel {...email} />}
        <ChatPanel on={chat} />
        <QuietHoursPanel {...quietHours} timeZones={listTimeZones(quietHours.timeZone)} />
      </div>
    </div>
  );
}
