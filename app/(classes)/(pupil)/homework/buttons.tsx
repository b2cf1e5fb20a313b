"use client";

import { LogOut, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { PlayHomeworkInput } from "@/lib/contracts/homework";
import { leaveHomeworkAction, playHomeworkAction } from "../actions";

/** The game takes this page's place, so that Back doesn't lead the next child to the code in its address. */
export function PlayButton({ started, ...input }: PlayHomeworkInput & { started: boolean }): ReactElement {
  const t = useTranslations("groups");
  const { run, pending, error } = useAction();
  const play = (): unknown =>
    run(
      () => playHomeworkAction(input),
      ({ gameId }) => location.replace(`/games/${gameId}`),
    );
  return (
    <>
      <Notice tone="error">{error}</Notice>
      <Button variant="accent" size="large" pending={pending} onClick={play}>
        <Play className="rtl:-scale-x-100" /> {t(started ? "names.carryOn" : "homework.play")}
      </Button>
    </>
  );
}

export function LeaveButton(): ReactElement {
  const t = useTranslations("groups.homework");
  const { run, pending, error } = useAction();
  const leave = (): unknown =>
    run(
      () => leaveHomeworkAction({}),
      () => location.replace("/homework"),
    );
  return (
    <>
      <Notice tone="error">{error}</Notice>
      <Button variant="quiet" size="small" pending={pending} onClick={leave}>
        <LogOut className="rtl:-scale-x-100" /> {t("leave")}
      </Button>
    </>
  );
}
