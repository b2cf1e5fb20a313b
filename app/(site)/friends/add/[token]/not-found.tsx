import { Link2Off } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export default function DeadFriendLink(): ReactElement {
  const t = useTranslations("friends.link");
  const home = <ButtonLink href="/">{useTranslations("site")("missing.back")}</ButtonLink>;
  return (
    <EmptyState heading="h1" icon={<Link2Off />} title={t("dead")} action={home}>
      {t("askAgain")}
    </EmptyState>
  );
}
