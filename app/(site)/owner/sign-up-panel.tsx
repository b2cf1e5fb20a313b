"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useOptimistic } from "react";
import { ChoiceTile, ChoiceTiles } from "@/components/ui/choice-tiles";
import { Panel } from "@/components/ui/panel";
import { useAction } from "@/components/ui/use-action";
import type { SignUpMode } from "@/lib/contracts/owner";
import { setSignUpModeAction } from "./actions";

const modes: SignUpMode[] = ["open", "invite", "closed"];

/** `mayOpen` is false when the server's own setting asks for invitations. */
export function SignUpPanel({ saved, mayOpen }: { saved: SignUpMode; mayOpen: boolean }): ReactElement {
  const t = useTranslations("owner.signUp");
  const router = useRouter();
  const { run, error } = useAction();
  const [chosen, setChosen] = useOptimistic(saved);
  const choose = (mode: SignUpMode): void =>
    run(() => {
      setChosen(mode);
      return setSignUpModeAction({ mode });
    }, router.refresh);
  return (
    <Panel title={t("title")}>
      <ChoiceTiles legend={t("title")} hideLegend error={error} className="sm:auto-cols-fr sm:grid-flow-col">
        {modes.slice(mayOpen ? 0 : 1).map((mode) => (
          <ChoiceTile
            key={mode}
            name="sign-up"
            label={t(`modes.${mode}`)}
            hint={t(`hints.${mode}`)}
            checked={mode === chosen}
            onChange={() => choose(mode)}
          />
        ))}
      </ChoiceTiles>
    </Panel>
  );
}
