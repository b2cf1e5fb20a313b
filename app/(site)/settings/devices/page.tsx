import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { RefreshOn } from "@/components/site/refresh-on";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";
import { NOTICES_SUBJECT } from "@/lib/contracts/devices";
import { privateLinkDate } from "@/lib/server/accounts/device-links";
import { ifTablet } from "@/lib/server/accounts/guests";
import { listSessions } from "@/lib/server/accounts/overview";
import { requireViewer } from "@/lib/web/viewer";
import { SessionList } from "../session-list";
import { OneTimeLink, PrivateLink } from "./links";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("devices.link"))("title") };
}

export default async function DevicesPage(): Promise<ReactElement> {
  const t = await getTranslations();
  const viewer = await requireViewer("/settings/devices");
  const [sessions, madeAt, tablet] = await Promise.all([
    listSessions(viewer),
    privateLinkDate(viewer),
    ifTablet(viewer),
  ]);
  const devices = sessions.filter(({ kind }) => kind === "browser");
  return (
    <div className="mx-auto max-w-xl space-y-5">
      <PageHeading title={t("devices.link.title")}>{t("devices.link.summary")}</PageHeading>
      <RefreshOn subject={NOTICES_SUBJECT} />
      {tablet ? (
        <Notice>{t("accountFailures.tablet")}</Notice>
      ) : (
        <Panel className="space-y-4">
          {/* A new device has used the link up. */}
          <OneTimeLink key={devices.find(({ current }) => !current)?.id} />
          <Link href="/device" className="link flex min-h-11 items-center">
            {t("devices.enter.haveCode")}
          </Link>
        </Panel>
      )}
      {!tablet && !viewer.username && (
        <Panel title={t("devices.private.title")} className="space-y-4">
          <PrivateLink madeAt={madeAt} />
        </Panel>
      )}
      <Panel title={t("settings.signIn.devices")}>
        <SessionList sessions={devices} />
      </Panel>
    </div>
  );
}
