import { Hand, KeyRound, MonitorSmartphone } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { CodeForm } from "@/app/(accounts)/device/code-form";
import { OneTapSignIn } from "@/app/(accounts)/one-tap-sign-in";
import { SettingsLink, SettingsRow } from "@/app/(site)/settings/settings-row";
import { tags } from "@/components/i18n/tags";
import { returnPath, withReturnPath } from "@/lib/contracts/return-path";
import { readRejoinStatus } from "@/lib/server/top/rejoining";
import { venueAt } from "@/lib/server/top/venues";
import { currentViewer } from "@/lib/web/viewer";
import { AskToRejoin } from "./ask-to-rejoin";
import { askerSecret } from "./asker";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("devices.back"))("title"), robots: { index: false } };
}

/** `as` is a guest's name, from a member of a circle who says that they were that guest before. */
type Props = { searchParams: Promise<{ next?: string; as?: string | string[] }> };

/** The same whether or not the game or circle exists. */
export default async function BackPage({ searchParams }: Props): Promise<ReactElement> {
  const t = await getTranslations("devices.back");
  const query = await searchParams;
  const [next, name] = [returnPath(query.next), String(query.as ?? "")];
  const viewer = await currentViewer();
  const status = await readRejoinStatus({ path: next, secret: await askerSecret() });
  // Signing in draws this page again, so this is also what sends people on their way.
  const isIn = viewer && (viewer.username !== null || (await venueAt(next))?.userIds.includes(viewer.id));
  if (isIn && !name) redirect(next);
  const of = next.startsWith("/circles") ? "circle" : "game";
  return (
    <AuthPanel
      title={t("title")}
      lead={viewer ? t.rich("asSomeone", { name: viewer.name, ...tags }) : t("lead", { of })}
    >
      <div className="-my-2 divide-y-2 divide-line *:py-1">
        <SettingsRow icon={MonitorSmartphone} title={t("device")} summary={t("deviceSummary")}>
          <CodeForm next={next} />
        </SettingsRow>
        <SettingsRow icon={Hand} title={t("ask")} summary={t("askSummary", { of })} open={Boolean(status || name)}>
          <AskToRejoin path={next} name={name} rendered={status} />
        </SettingsRow>
        <SettingsLink
          icon={KeyRound}
          href={withReturnPath("/sign-in", next)}
          title={t("account")}
          summary={t("accountSummary")}
        />
      </div>
      {/* A guest goes by the sign-in page, which says that their games will move. */}
      {!viewer && <OneTapSignIn next={next} className="mt-4" />}
    </AuthPanel>
  );
}
