"use client";

import { Dices, UserPlus } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { codePath } from "@/components/classes/code-sign";
import { giveNamesBack, useOwnTable } from "@/components/classes/use-own-table";
import { Name, tags } from "@/components/i18n/tags";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Tablet } from "@/lib/contracts/classes";
import { lessonLimits } from "@/lib/contracts/groups";
import { leaveClassAction } from "../actions";

export function WaitingRoom({ rendered }: { rendered: Tablet }): ReactElement {
  const t = useTranslations("groups");
  const format = useFormatter();
  const { className, code, names } = useOwnTable(rendered) ?? rendered;
  const { run, pending, error } = useAction();
  const who = (): ReactElement => <>{format.list(names.map((name) => <Name key={name}>{name}</Name>))}</>;
  const choices = (
    <>
      {names.length < lessonLimits.pupilsPerTablet && (
        <ButtonLink href={codePath(code)} replace size="small">
          <UserPlus /> {t("waiting.add")}
        </ButtonLink>
      )}
      <Button
        variant="quiet"
        size="small"
        pending={pending}
        onClick={() =>
          run(
            () => giveNamesBack(() => leaveClassAction({})),
            () => location.replace(codePath(code)),
          )
        }
      >
        {t("names.notMe", { count: names.length })}
      </Button>
      <Notice tone="error">{error}</Notice>
    </>
  );
  return (
    <EmptyState
      heading="h1"
      icon={<Dices className="motion-safe:animate-bounce" />}
      title={t.rich("waiting.hello", { who })}
      action={choices}
    >
      {t.rich("waiting.words", { name: className, ...tags })}
    </EmptyState>
  );
}
