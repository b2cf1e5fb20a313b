import { Lock, Maximize } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { CodeSign, codePath } from "@/components/classes/code-sign";
import { byName, paintOf } from "@/components/classes/name-grid";
import { Name, tags } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { reachOf, shareUrl } from "@/components/ui/link-reach";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { QrCode } from "@/components/ui/qr-code";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { changeClassAction } from "../actions";
import { useClassroom } from "./class-context";

/** For the projector while pupils come in. */
function Wall({ url }: { url: string }): ReactElement {
  const t = useTranslations("classes.pupils");
  const { code, pupils } = useClassroom().schoolClass;
  const present = byName(pupils, useLocale()).filter(({ tablet }) => tablet);
  return (
    <div className="flex h-full flex-col justify-center gap-[3vh]">
      <div className="flex items-center justify-center gap-x-[4vw] gap-y-4 portrait:flex-col">
        <CodeSign code={code} className="min-w-0 text-[3.6vw] portrait:text-[6vw]" />
        <QrCode text={url} className="size-[38vh] max-w-full shrink-0" />
      </div>
      <p className="text-center font-display font-semibold text-[max(1.25rem,2vw)]">
        {t("here", { here: present.length, count: pupils.length })}
      </p>
      <ul
        className={`flex flex-wrap justify-center gap-[0.3em] ${present.length > 40 ? "text-[max(0.8rem,0.95vw)]" : "text-[max(1rem,1.7vw)]"}`}
      >
        {present.map((pupil) => (
          <li
            key={pupil.id}
            className={`rounded-full px-[0.6em] font-bold motion-safe:animate-pop-in ${paintOf(pupil)}`}
          >
            <Name>{pupil.name}</Name>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The way in. The code is only shown while it works, so showing it is what opens the list of names. */
export function Door(): ReactElement {
  const t = useTranslations("classes");
  const common = useTranslations("common.sharing");
  const { schoolClass, classId, show } = useClassroom();
  const { name, code, openUntil } = schoolClass;
  const [large, setLarge] = useState(false);
  const { run, pending, error } = useAction();
  const url = useHydrated() ? shareUrl(codePath(code)) : null;
  const setLocked = (locked: boolean): void => run(() => show(changeClassAction({ classId, locked })));
  // Else the wall would come back by itself when the list is next opened.
  if (large && !openUntil) setLarge(false);

  if (!openUntil) {
    return (
      <Panel aria-label={t("door")} className="space-y-3">
        <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3">
          <div role="status" className="min-w-0">
            <p className="flex items-center gap-2 font-display font-semibold text-xl">
              <Lock className="shrink-0" /> {t("list.closed")}
            </p>
            <p className="text-muted">{t("list.closedWords")}</p>
          </div>
          <Button variant="accent" pending={pending} onClick={() => setLocked(false)} className="max-sm:w-full">
            {t("list.show")}
          </Button>
        </div>
        <Notice tone="error">{error}</Notice>
      </Panel>
    );
  }

  function showWall(): void {
    setLarge(true);
    setLocked(false);
  }

  return (
    <Panel aria-label={t("door")} className="space-y-3 bg-square-4!">
      <div className="flex flex-wrap items-center justify-around gap-x-8 gap-y-3">
        <div className="min-w-0 text-center">
          <CodeSign code={code} className="text-lg sm:text-2xl" />
          <Button variant="quiet" size="small" onClick={showWall}>
            <Maximize /> {common("fullScreen")}
          </Button>
        </div>
        <div className="size-36 shrink-0 max-md:hidden">{url && <QrCode text={url} className="size-full" />}</div>
        <div className="w-full space-y-2 max-lg:text-center lg:w-64">
          <div role="status">
            <p className="font-display font-semibold text-xl">{t("list.open")}</p>
            <p>{t.rich("list.openWords", { time: () => <LocalTime at={openUntil} format="time" /> })}</p>
          </div>
          <Button size="small" pending={pending} onClick={() => setLocked(true)}>
            <Lock /> {t("list.close")}
          </Button>
        </div>
      </div>
      <Notice tone="error">{error}</Notice>
      <Notice>{url && reachOf(url) === "computer" && common.rich("reach.computer", tags)}</Notice>
      <Dialog open={large} onClose={() => setLarge(false)} title={<Name>{name}</Name>} size="screen">
        {url && <Wall url={url} />}
      </Dialog>
    </Panel>
  );
}
