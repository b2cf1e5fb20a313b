import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";

/** For as long as someone has only the password that the site's host gave them. */
export function PasswordReminder(): ReactElement {
  const t = useTranslations("auth.choosePassword");
  return (
    <Notice className="mb-5 print:hidden">
      <Link href="/choose-password" className="-my-3 block py-3">
        {t.rich("reminder", { link: (words) => <span className="link">{words}</span> })}
      </Link>
    </Notice>
  );
}
