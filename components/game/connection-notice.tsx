"use client";

import { DatabaseZap, ServerOff, WifiOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useTrouble } from "@/lib/client/connection";

const icons = { offline: WifiOff, unreachable: ServerOff, database: DatabaseZap };

/** Floats at the top of any page that polls, so that nothing moves when it comes and goes. */
export function ConnectionNotice(): ReactElement {
  const t = useTranslations("game.trouble");
  const trouble = useTrouble();
  const Icon = trouble && icons[trouble];
  return (
    <div role="status" className="pointer-events-none fixed inset-x-2 top-2 z-50 flex justify-center">
      {trouble && Icon && (
        <p className="flex items-center gap-2 rounded-full bg-ink px-4 py-1.5 font-bold text-paper text-sm shadow-lifted motion-safe:animate-pop-in">
          <Icon className="size-4" />
          {t(trouble)}
        </p>
      )}
    </div>
  );
}
