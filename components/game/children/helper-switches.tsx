import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import { useSpeech, wakeSpeech } from "@/lib/client/speech";
import { useScene } from "../scene";
import { useHelpers } from "./use-helpers";

export function HelperSwitches(): ReactElement {
  const t = useTranslations("children");
  const { game, mySeats } = useScene();
  const { readAloud, counting } = useHelpers(game.rules);
  const { speak, voiceless } = useSpeech();
  return (
    <div className="space-y-3">
      <Switch
        label={t("readAloud")}
        hint={t("readAloudHint")}
        checked={readAloud.on}
        onChange={({ target: { checked } }) => {
          readAloud.set(checked);
          wakeSpeech();
          speak(checked ? t("readAloud") : "", { now: true });
        }}
      />
      {mySeats.length > 0 && (
        <Switch
          label={t("count")}
          hint={t("countHint")}
          checked={counting.on}
          onChange={({ target }) => counting.set(target.checked)}
        />
      )}
      <Notice>{voiceless && t("noVoice")}</Notice>
    </div>
  );
}
