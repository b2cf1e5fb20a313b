import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { readNotificationSettings } from "@/lib/server/notifications/preferences";
import { requireViewer } from "@/lib/web/viewer";
import { EmailCard } from "./email-card";
import { PushCard } from "./push-card";
import { QuietHoursCard } from "./quiet-hours-card";

export const metadata: Metadata = { title: "Notifications" };

export default async function NotificationsPage(): Promise<ReactElement> {
  const { push, email, ...quietHours } = await readNotificationSettings(await requireViewer("/settings/notifications"));
  const timeZones = [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", quietHours.timeZone])].sort();
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeading title="Notifications">Hear about invitations, your turn and how a game ended.</PageHeading>
      <div className="space-y-5">
        <PushCard {...push} />
        {email && <EmailCard {...email} />}
        <QuietHoursCard {...quietHours} timeZones={timeZones} />
      </div>
    </div>
  );
}
