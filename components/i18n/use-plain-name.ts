import { useTranslations } from "next-intl";
import { standInFor } from "@/lib/contracts/stand-in-names";
import { isolate } from "@/lib/i18n/text";

/** What `<Name>` is to a page, for a player's name in plain text: a label, a title, speech or a picture. */
export function usePlainName(): (name: string) => string {
  const t = useTranslations("common");
  return (name) => {
    const standIn = standInFor(name);
    return standIn ? t(`standIns.${standIn}`) : isolate(name);
  };
}
