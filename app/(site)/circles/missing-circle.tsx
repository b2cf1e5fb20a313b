import { UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export function MissingCircle({ what }: { what: "circle" | "link" }): ReactElement {
  const t = useTranslations("circles.missing");
  const back = <ButtonLink href="/">{useTranslations("join.dead")("back")}</ButtonLink>;
  return (
    <EmptyState heading="h1" icon={<UsersRound />} title={t(what)} action={back}>
      {t("words")}
    </EmptyState>
  );
}
