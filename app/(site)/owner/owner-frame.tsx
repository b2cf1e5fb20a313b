import { notFound } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { PageHeading } from "@/components/ui/page-heading";
import { isOwner } from "@/lib/server/owner/ownership";
import { requireViewer } from "@/lib/web/viewer";

const pages = { overview: "/owner", people: "/owner/people", log: "/owner/log" };

type Page = keyof typeof pages;

/** Each page asks for itself, since a layout isn't rendered again on every visit. */
export async function requireOwner(page: Page): Promise<void> {
  const viewer = await requireViewer(pages[page]);
  if (!(await isOwner(viewer.id))) notFound();
}

export function OwnerFrame({ page, children }: { page: Page; children: ReactNode }): ReactElement {
  const t = useTranslations("owner");
  const tabs = (Object.keys(pages) as Page[]).map((name) => (
    <ButtonLink
      key={name}
      href={pages[name]}
      size="small"
      variant={name === page ? "plain" : "quiet"}
      aria-current={name === page ? "page" : undefined}
    >
      {t(`pages.${name}`)}
    </ButtonLink>
  ));
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeading title={t("title")} actions={tabs} />
      <div className="space-y-5">{children}</div>
    </div>
  );
}
