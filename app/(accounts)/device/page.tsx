import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { Handle } from "@/components/accounts/handle";
import { Name, tags } from "@/components/i18n/tags";
import { isDeviceCode } from "@/lib/contracts/devices";
import { returnPath } from "@/lib/contracts/return-path";
import { translatorFor } from "@/lib/server/i18n/translator";
import { previewLink } from "@/lib/server/top/other-device";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { addressOf } from "@/lib/web/visitor";
import { CodeForm } from "./code-form";
import { Confirmation } from "./confirmation";

// A chat app's preview shows the title, so it names nobody.
export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("devices.enter"))("title"), robots: { index: false } };
}

type Props = { searchParams: Promise<{ c?: string | string[]; next?: string }> };

export default async function DevicePage({ searchParams }: Props): Promise<ReactElement> {
  const t = await getTranslations("devices");
  const query = await searchParams;
  const [key, next] = [String(query.c ?? "").slice(0, 100), returnPath(query.next)];
  const viewer = await currentViewer();
  const link = key ? await previewLink(viewer, key, addressOf(await headers())) : null;
  if (link?.ok) {
    const { person, device, effect } = link.value;
    if (effect === "nothing") redirect(next);
    return (
      <AuthPanel title={t("confirm.title")}>
        <div className="rounded-control bg-sunk p-3 text-center">
          <Name className="font-display font-semibold text-2xl">{person.name}</Name>
          <p className="text-muted">
            <Handle username={person.username} />
          </p>
          <p className="text-muted text-sm">
            {device ? t.rich("confirm.madeOn", { device, ...tags }) : t("confirm.private")}
          </p>
        </div>
        <Confirmation linkKey={key} effect={effect} name={person.name} here={viewer?.name ?? ""} next={next} />
      </AuthPanel>
    );
  }
  // Signing in draws this page again, with its link used up by then.
  if (link && viewer && (await headers()).has("next-action")) redirect(next);
  const error = link ? translatorFor(await currentLanguage())(link.error.key, link.error.values) : undefined;
  return (
    <AuthPanel title={t("enter.title")}>
      <CodeForm next={next} typed={isDeviceCode(key) ? key : ""} error={error} />
    </AuthPanel>
  );
}
