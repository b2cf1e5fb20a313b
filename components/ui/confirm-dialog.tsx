"use client";

import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import type { Result } from "@/lib/contracts/result";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Notice } from "./notice";
import { useAction } from "./use-action";

type Props = {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  /** The button's words, which name the deed: "Call it off". */
  confirm: string;
  action: () => Promise<Result<unknown>>;
  children: ReactNode;
};

function Question({ onClose, confirm, action, children }: Omit<Props, "open" | "title">): ReactElement {
  const { run, pending, error } = useAction();
  const t = useTranslations("common");
  return (
    <div className="space-y-4">
      <p className="text-lg">{children}</p>
      <Notice tone="error">{error}</Notice>
      <div className="flex flex-wrap gap-3 *:grow">
        <Button onClick={onClose}>{t("goBack")}</Button>
        <Button variant="danger" pending={pending} onClick={() => run(action, onClose)}>
          {confirm}
        </Button>
      </div>
    </div>
  );
}

/** Asks before something that can't be undone, and stays open with the reason if it fails. */
export function ConfirmDialog({ open, title, ...question }: Props): ReactElement {
  return (
    <Dialog open={open} onClose={question.onClose} title={title}>
      <Question {...question} />
    </Dialog>
  );
}
