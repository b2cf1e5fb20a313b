import { MapPinOff } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export function MissingPage(): ReactElement {
  const t = useTranslations("site.missing");
  return (
    <EmptyState
      heading="h1"
      icon={<MapPinOff />}
      title={t("heading")}
      action={
        <ButtonLink href="/" variant="accent">
          {t("back")}
        </ButtonLink>
      }
    >
      {t("words")}
    </EmptyState>
  );
}
