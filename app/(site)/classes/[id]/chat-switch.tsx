import { useTranslations } from "next-intl";
import { type ReactElement, useOptimistic } from "react";
import { Switch } from "@/components/ui/switch";
import { useAction } from "@/components/ui/use-action";
import { changeClassAction } from "../actions";
import { useClassroom } from "./class-context";

export function ChatSwitch(): ReactElement {
  const t = useTranslations("classes.switches.chatOn");
  const { schoolClass, classId, show } = useClassroom();
  const [on, setOn] = useOptimistic(schoolClass.chatOn);
  const { run, error } = useAction();
  return (
    <Switch
      label={t("label")}
      hint={t("hint")}
      checked={on}
      error={error}
      onChange={({ target: { checked } }) =>
        run(() => {
          setOn(checked);
          return show(changeClassAction({ classId, chatOn: checked }));
        })
      }
    />
  );
}
