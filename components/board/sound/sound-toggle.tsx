"use client";

import { Volume2, VolumeX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { setSound, useSoundOn } from "./sound-setting";

export function SoundToggle({
  className = "grid size-11 place-items-center rounded-full",
}: {
  className?: string;
}): ReactElement {
  const t = useTranslations("board");
  const on = useSoundOn();
  return (
    <button
      type="button"
      className={className}
      aria-label={t("sound")}
      aria-pressed={on}
      onClick={() => void setSound(!on)}
    >
      {on ? <Volume2 aria-hidden /> : <VolumeX aria-hidden />}
    </button>
  );
}
