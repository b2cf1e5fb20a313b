import { TabletSmartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { PLAY_PAGE } from "@/lib/service-worker/pages";

export function PassAndPlayLink(): ReactElement {
  const t = useTranslations("site");
  return (
    <ButtonLink href={PLAY_PAGE}>
      <TabletSmartphone /> {t("passAndPlay")}
    </ButtonLink>
  );
}
