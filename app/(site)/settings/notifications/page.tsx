import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { RefreshOn } from "@/components/site/refresh-on";
import { PageHeading } from "@/components/ui/page-heading";
import { listTimeZones } from "@/lib/contracts/time-zones";
import { readNotificationSettings } from "@/lib/server/notifications/preferences";
import { requireViewer } from "@/lib/web/viewer";
import { ChatCard } from "./chat-card";
import { EmailCard } from "./email-card";
import { PushCard } from "./push-card";
import { QuietHoursCard } from "./quiet-hours-card";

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
        <PushCard {...push} />
        {email && <EmailCard {...email} />}
        <ChatCard on={chat} />
        <QuietHoursCard {...quietHours} timeZones={listTimeZones(quietHours.timeZone)} />
      </div>
    </div>
  );
}
