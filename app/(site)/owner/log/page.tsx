import type { Metadata } from "next";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { Name, tags } from "@/components/i18n/tags";
import { LocalTime } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import type { SignUpMode } from "@/lib/contracts/owner";
import { type LogEntry, readOwnerLog } from "@/lib/server/owner/owner-log";
import { OwnerFrame, requireOwner } from "../owner-frame";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("owner"))("pages.log") };
}

function Entry({ entry: { at, act, owner, subject, detail } }: { entry: LogEntry }): ReactElement {
  const t = useTranslations("owner");
  const name = act === "signUp" ? t(`signUp.modes.${detail as SignUpMode}`) : (subject ?? detail ?? t("log.gone"));
  const byCommand = act === "appointed" || act === "dismissed";
  return (
    <li className="py-2">
      <p className="font-bold wrap-anywhere">{t.rich(`log.acts.${act}`, { name, ...tags })}</p>
      <p className="text-muted">
        {owner ? <Name>{owner}</Name> : t(byCommand ? "log.commandLine" : "log.gone")} · <LocalTime at={at} />
      </p>
    </li>
  );
}

export default async function OwnerLogPage(): Promise<ReactElement> {
  await requireOwner("log");
  const t = await getTranslations("owner.log");
  return (
    <OwnerFrame page="log">
      <Panel>
        <p className="mb-2 text-muted">{t("lead")}</p>
        <ol className="divide-y-2 divide-line">
          {(await readOwnerLog()).map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </ol>
      </Panel>
    </OwnerFrame>
  );
}
