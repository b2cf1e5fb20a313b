import { useFormatter, useTranslations } from "next-intl";
import { Fragment, type ReactElement } from "react";
import { Name } from "@/components/i18n/tags";

const MOST_NAMED = 3;

/** "Ada", "Ada and Ben", "Ada, Ben and Cy", "Ada, Ben and 5 others". */
export function Names({ of }: { of: readonly { name: string }[] }): ReactElement {
  const t = useTranslations("common");
  const named = of.length > MOST_NAMED ? of.slice(0, MOST_NAMED - 1) : of;
  const count = of.length - named.length;
  // biome-ignore lint/suspicious/noArrayIndexKey: names can repeat, and these hold no state
  const parts = named.map(({ name }, index) => <Name key={index}>{name}</Name>);
  if (count > 0) parts.push(<Fragment key="others">{t("others", { count })}</Fragment>);
  return <>{useFormatter().list(parts)}</>;
}
