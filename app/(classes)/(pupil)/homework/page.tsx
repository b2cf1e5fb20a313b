import { Check, House } from "lucide-react";
import type { Metadata } from "next";
import { headers } from "next/headers";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { CodeBox } from "@/components/classes/code-box";
import { DeckTitle } from "@/components/decks/deck-title";
import { Name } from "@/components/i18n/tags";
import { LocalTime } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import type { PupilHomework } from "@/lib/contracts/homework";
import { homeworkOnDevice, openHomeCode } from "@/lib/server/classes/at-home";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { addressOf } from "@/lib/web/visitor";
import { LeaveButton, PlayButton } from "./buttons";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("groups.homework"))("title"), robots: { index: false } };
}

function ToDo({ pupil: { name, code, className, homework } }: { pupil: PupilHomework }): ReactElement {
  const t = useTranslations("groups");
  return (
    <Panel title={t.rich("waiting.hello", { who: () => <Name>{name}</Name> })}>
      <p className="-mt-2 text-muted">
        <Name>{className}</Name>
      </p>
      {homework.length === 0 && <p className="pt-3 text-lg">{t("homework.none")}</p>}
      <ul className="divide-y-2 divide-line">
        {homework.map(({ id, deck, dueAt, state }) => (
          <li key={id} className="grid grid-cols-[minmax(0,1fr)] gap-2 py-3">
            <div>
              <h3 className="text-xl">
                <DeckTitle deck={deck} />
              </h3>
              <p className="text-muted">
                {t.rich("homework.due", { date: () => <LocalTime at={dueAt} format="date" /> })}
              </p>
            </div>
            {state === "finished" ? (
              <p className="flex items-center gap-2 font-bold text-good text-lg">
                <Check /> {t("homework.done")}
              </p>
            ) : (
              <PlayButton code={code} homeworkId={id} started={state === "started"} />
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

type Props = { searchParams: Promise<{ c?: string | string[] }> };

/** With a code, that pupil's homework. Without one, that of whoever has played on this device. */
export default async function HomeworkPage({ searchParams }: Props): Promise<ReactElement> {
  const code = String((await searchParams).c ?? "").slice(0, 40);
  const [t, viewer] = await Promise.all([getTranslations("groups.homework"), currentViewer()]);
  const opened = code ? await openHomeCode(code, addressOf(await headers())) : null;
  const remembered = viewer && !code ? await homeworkOnDevice(viewer) : [];
  const problem = opened?.ok === false ? opened.error : undefined;
  const error = problem && translatorFor(await currentLanguage())(problem.key, problem.values);
  return (
    <div className="mx-auto grid max-w-md grid-cols-[minmax(0,1fr)] gap-4">
      <h1 className="flex items-center justify-center gap-2 text-3xl">
        <House className="size-8" /> {t("title")}
      </h1>
      {(opened?.ok ? [opened.value] : remembered).map((pupil) => (
        <ToDo key={pupil.code} pupil={pupil} />
      ))}
      {!opened?.ok && (
        <Panel>
          <CodeBox path="/homework" alone={remembered.length === 0} typed={code} error={error} />
        </Panel>
      )}
      {remembered.length > 0 && <LeaveButton />}
    </div>
  );
}
