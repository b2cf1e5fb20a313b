"use client";

import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { buttonStyle } from "@/components/ui/button-style";

type Props = { label: string; secret: string; file: { name: string; text: string }; children: ReactNode };

/** A secret that is shown once. It takes the focus, since the form that made it has gone. */
export function SecretBox({ label, secret, file, children }: Props): ReactElement {
  const t = useTranslations("auth.secret");
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <section
      ref={box}
      aria-label={label}
      tabIndex={-1}
      className="space-y-3 rounded-control bg-note-soft p-4 outline-none"
    >
      <p className="font-bold">{label}</p>
      <code
        dir="ltr"
        translate="no"
        className="block select-all rounded-control border-2 border-edge border-dashed bg-card p-3 text-center font-bold text-xl [overflow-wrap:anywhere]"
      >
        {secret}
      </code>
      <p>{children}</p>
      <a
        href={`data:text/plain;charset=utf-8,${encodeURIComponent(file.text)}`}
        download={file.name}
        className={buttonStyle({ size: "small" })}
      >
        <Download />
        {t("save")}
      </a>
    </section>
  );
}
