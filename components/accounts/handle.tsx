import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Name } from "@/components/i18n/tags";

/** "@ada", or t("guest") for someone with no username. */
export function Handle({ username }: { username: string | null }): ReactElement {
  const t = useTranslations("profile");
  return username === null ? <span>{t("guest")}</span> : <Name>@{username}</Name>;
}
