import { Link2Off } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export default function DeadInvite(): ReactElement {
  const t = useTranslations("join.dead");
  return (
    <EmptyState
      heading="h1"
      icon={<Link2Off />}
      title={t("title")}
      action={<ButtonLink href="/">{t("back")}</ButtonLink>}
    >
      {t("words")}
    </EmptyState>
  );
}
