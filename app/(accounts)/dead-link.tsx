import { Unlink } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useSay } from "@/components/i18n/use-say";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import type { Problem } from "@/lib/contracts/errors";

/** `renewAt` is the page where a new one can be asked for. */
export function DeadLink({ why, renewAt }: { why: Problem; renewAt: string }): ReactElement {
  const t = useTranslations("auth.deadLink");
  const say = useSay();
  const again = (
    <ButtonLink href={renewAt} variant="accent">
      {t("again")}
    </ButtonLink>
  );
  return (
    <EmptyState icon={<Unlink />} heading="h1" title={t("title")} action={again}>
      {say(why)}
    </EmptyState>
  );
}
