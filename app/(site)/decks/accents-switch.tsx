import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Switch } from "@/components/ui/switch";

export function AccentsSwitch({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }): ReactElement {
  const t = useTranslations("decks.accents");
  return (
    <Switch label={t("label")} hint={t("hint")} checked={on} onChange={(event) => onChange(event.target.checked)} />
  );
}
