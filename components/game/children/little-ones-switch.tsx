import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Switch } from "@/components/ui/switch";

/** The one tap that sets a game up for small children, wherever a game is chosen. */
export function LittleOnesSwitch({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }): ReactElement {
  const t = useTranslations("newGame.sets.littleOnes");
  return (
    <div className="flex items-start gap-3">
      <span className="grid size-12 shrink-0 place-items-center rounded-xl bg-square-1">
        <TokenIcon token={{ colour: "orange", shape: "cat" }} className="size-10" />
      </span>
      <Switch
        label={<span className="font-display font-semibold text-lg">{t("name")}</span>}
        hint={on && t("hint")}
        className="min-w-0 grow"
        checked={on}
        onChange={({ target }) => onChange(target.checked)}
      />
    </div>
  );
}
