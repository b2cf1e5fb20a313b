import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { CodeBox } from "@/components/classes/code-box";
import { Panel } from "@/components/ui/panel";
import { isDeviceCode } from "@/lib/contracts/devices";
import { HOME_CODE_LENGTH, parseCode } from "@/lib/contracts/join-code";
import { openCode } from "@/lib/server/classes/tablets";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { addressOf } from "@/lib/web/visitor";
import { NameList } from "./name-list";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("groups.code"))("title"), robots: { index: false } };
}

type Props = { searchParams: Promise<{ c?: string | string[] }> };

export default async function CodePage({ searchParams }: Props): Promise<ReactElement> {
  const code = String((await searchParams).c ?? "").slice(0, 40);
  if (isDeviceCode(code)) redirect(`/device?c=${encodeURIComponent(code)}`);
  if (parseCode(code, HOME_CODE_LENGTH)) redirect(`/homework?c=${encodeURIComponent(code)}`);
  const opened = code ? await openCode(await currentViewer(), code, addressOf(await headers())) : null;
  if (opened?.ok && opened.value.invite) redirect(`/join/${opened.value.invite}`);
  if (opened?.ok && opened.value.class) return <NameList code={code} roster={opened.value.class} />;
  const t = await getTranslations("groups.code");
  const problem = opened?.ok === false ? opened.error : undefined;
  const error = problem && translatorFor(await currentLanguage())(problem.key, problem.values);
  return (
    <Panel className="mx-auto max-w-md space-y-4">
      <h1 className="text-center text-3xl">{t("title")}</h1>
      <CodeBox alone typed={code} error={error} />
    </Panel>
  );
}
