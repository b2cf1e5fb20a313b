"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { closeHomeworkAction } from "./actions";

export function CloseHomework({ lessonId }: { lessonId: string }): ReactElement {
  const t = useTranslations("report.homework");
  const router = useRouter();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="quiet" size="small" onClick={() => setAsking(true)}>
        {t("close")}
      </Button>
      <ConfirmDialog
        open={asking}
        onClose={() => setAsking(false)}
        title={t("close")}
        confirm={t("close")}
        action={() => closeHomeworkAction({ lessonId }).finally(router.refresh)}
      >
        {t("closeWords")}
      </ConfirmDialog>
    </>
  );
}
