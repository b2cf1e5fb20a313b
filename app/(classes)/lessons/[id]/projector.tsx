"use client";

import { ArrowLeft, ClipboardList, Flag, Pause, Play, Presentation } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactElement, useEffect, useMemo, useState } from "react";
import { shareSketches } from "@/components/board/shared-sketches";
import { CodeSign } from "@/components/classes/code-sign";
import { useClass, useLesson } from "@/components/classes/queries";
import { ConnectionNotice } from "@/components/game/connection-notice";
import { TimeLeft } from "@/components/game/timekeeping/time-left";
import { Name } from "@/components/i18n/tags";
import { Button, ButtonLink } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { isPlayedInTeams } from "@/lib/classes/teams";
import type { Lesson, SchoolClass } from "@/lib/contracts/classes";
import { finishLessonAction, pauseLessonAction } from "./actions";
import { TablePanel } from "./table-panel";
import "./projector.css";

/** With more tables than this, a picture of each board would leave no room for the names. */
const MOST_BOARDS = 9;

/** The columns that make a table's writing largest on a wide screen. */
function columnsFor({ tables }: Lesson): number {
  const lines = Math.max(...tables.map(({ seats }) => seats.length)) + 1.5;
  const width = tables.length <= MOST_BOARDS ? 8 + lines : 8;
  const size = (columns: number): number =>
    Math.min(2 / columns / width, 1 / Math.ceil(tables.length / columns) / lines);
  return tables
    .map((_, index) => index + 1)
    .reduce((best, columns) => (size(columns) > size(best) ? columns : best), 1);
}

function Controls({ lesson, readAgain }: { lesson: Lesson; readAgain: () => Promise<void> }): ReactElement {
  const t = useTranslations("classes.projector");
  const { run, pending, error } = useAction();
  const [finishing, setFinishing] = useState(false);
  const { id: lessonId, paused } = lesson;
  return (
    <>
      <Button
        variant={paused ? "accent" : "plain"}
        pending={pending}
        onClick={() => run(() => pauseLessonAction({ lessonId, paused: !paused }).finally(readAgain))}
      >
        {paused ? <Play className="rtl:-scale-x-100" /> : <Pause />} {paused ? t("resume") : t("pause")}
      </Button>
      <Button onClick={() => setFinishing(true)}>
        <Flag /> {t("finish")}
      </Button>
      <Notice tone="error">{error}</Notice>
      <ConfirmDialog
        open={finishing}
        onClose={() => setFinishing(false)}
        title={t("finishTitle")}
        confirm={t("finish")}
        action={() => finishLessonAction({ lessonId }).finally(readAgain)}
      >
        {t("finishWords")}
      </ConfirmDialog>
    </>
  );
}

/** It comes as JSON, which costs the server far less to send than thirty games as objects. */
export type Rendered = { lesson: Lesson; schoolClass: SchoolClass };

/** Every table at once, for the wall. Pupils stand in the order of their seats, so nobody is shown as last. */
export function Projector({ renderedJson }: { renderedJson: string }): ReactElement {
  const rendered = useMemo((): Rendered => JSON.parse(renderedJson), [renderedJson]);
  const t = useTranslations("classes.projector");
  const router = useRouter();
  const { value: lesson, gone, readAgain } = useLesson(rendered.lesson);
  const { id, name, code, locked } = useClass(rendered.schoolClass).value;
  const { tables, endedAt, endsAt, paused } = lesson;
  const { sketches, idOf } = shareSketches([rendered.lesson.settings.board]);
  const sketchId = tables.length <= MOST_BOARDS ? idOf(rendered.lesson.settings.board) : undefined;
  // Drawing a large lesson's tables is left to the browser: on the server it would hold up the pupils' rolls.
  const drawn = useHydrated() || tables.length <= MOST_BOARDS ? tables : [];
  const teamsGame = tables.find(isPlayedInTeams);
  const state = endedAt ? t("over") : paused && t("paused");

  useEffect(() => {
    if (gone) router.replace("/classes");
  }, [router, gone]);

  return (
    <main className="lesson">
      <header className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <div className="flex min-w-0 grow flex-wrap items-center gap-x-3">
          <ButtonLink href={`/classes/${id}`} variant="quiet" size="icon" aria-label={t("toClass")}>
            <ArrowLeft className="rtl:-scale-x-100" />
          </ButtonLink>
          <h1 className="min-w-0 text-[1.7em]">
            <Name>{name}</Name>
          </h1>
          {endsAt && !endedAt && <TimeLeft until={endsAt} className="text-[1.7em]" />}
          <p
            role="status"
            className={`font-display font-semibold text-[1.7em] ${state ? "rounded-control bg-note-soft px-3" : ""}`}
          >
            {state}
          </p>
        </div>
        {!endedAt && !locked && !teamsGame && (
          <CodeSign code={code} className="flex flex-wrap items-center justify-center gap-x-3 text-[0.8em]" />
        )}
        <div className="flex flex-wrap gap-3 max-sm:grow max-sm:*:grow">
          {!endedAt && teamsGame && (
            <ButtonLink href={`/games/${teamsGame.id}`} variant="accent">
              <Presentation /> {t("showBoard")}
            </ButtonLink>
          )}
          {!endedAt && <Controls lesson={lesson} readAgain={readAgain} />}
          {endedAt && lesson.settings.deck && !teamsGame && (
            <ButtonLink href={`/lessons/${lesson.id}/report`} variant="accent">
              <ClipboardList /> {t("report")}
            </ButtonLink>
          )}
        </div>
      </header>
      <ConnectionNotice />
      {sketchId && sketches}
      <ol className="lesson-tables" style={{ "--columns": columnsFor(lesson) } as CSSProperties}>
        {drawn.map((game) => (
          <TablePanel key={game.lesson?.table} game={game} sketchId={sketchId} mayPlayAgain={!endedAt} />
        ))}
      </ol>
    </main>
  );
}
