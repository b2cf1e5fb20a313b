"use client";

import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./button";

const sizes = {
  normal: "m-auto w-md max-w-[calc(100%-1.5rem)] rounded-card border-2 max-h-[calc(100dvh-1.5rem)]",
  wide: "m-auto w-3xl max-w-[calc(100%-1.5rem)] rounded-card border-2 max-h-[calc(100dvh-1.5rem)]",
  screen: "size-full max-h-none max-w-none",
};

type Props = { open: boolean; onClose: () => void; title: ReactNode; size?: keyof typeof sizes; children: ReactNode };

/** A native modal, so the browser traps and restores focus. Its contents exist only while it is open. */
export function Dialog({ open, onClose, title, size = "normal", children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const t = useTranslations("common");

  useEffect(() => {
    if (!open) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={open ? titleId : undefined}
      closedby="any"
      // React bubbles `close` up from a dialog inside this one.
      onClose={(event) => open && event.target === event.currentTarget && onClose()}
      className={`flex-col border-line bg-card p-4 text-start text-base text-ink shadow-lifted backdrop:bg-black/55 open:flex motion-safe:animate-pop-in sm:p-6 ${sizes[size]}`}
    >
      {open && (
        <>
          <div className="mb-3 flex items-start justify-between gap-2">
            <h2 id={titleId} className="min-w-0 pt-1.5 text-2xl">
              {title}
            </h2>
            <Button variant="quiet" size="icon" aria-label={t("close")} onClick={() => dialog.current?.close()}>
              <X />
            </Button>
          </div>
          <div className="grow">{children}</div>
        </>
      )}
    </dialog>
  );
}
