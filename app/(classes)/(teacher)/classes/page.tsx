import { ChevronRight, School } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { paintOf } from "@/components/classes/name-grid";
import { Name } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel, panelStyle } from "@/components/ui/panel";
import { withReturnPath } from "@/lib/contracts/return-path";
import { listClasses } from "@/lib/server/classes/classes";
import { currentViewer } from "@/lib/web/viewer";
import { NewClassForm } from "./new-class-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("classes"))("title") };
}

type Props = { searchParams: Promise<{ deck?: string | string[] }> };

export default async function ClassesPage({ searchParams }: Props): Promise<ReactElement> {
  const [t, viewer, { deck }] = await Promise.all([getTranslations("classes"), currentViewer(), searchParams]);
  const query = deck ? `?${new URLSearchParams({ deck: String(deck) })}` : "";
  if (!viewer?.username) {
    const ways = (
      <>
        <ButtonLink variant="accent" href={withReturnPath("/sign-up", `/classes${query}`)}>
          {t("welcome.signUp")}
        </ButtonLink>
        <ButtonLink href={withReturnPath("/sign-in", `/classes${query}`)}>{t("welcome.signIn")}</ButtonLink>
      </>
    );
    return (
      <EmptyState heading="h1" icon={<School />} title={t("welcome.title")} action={ways}>
        {t("welcome.words")}
      </EmptyState>
    );
  }

  const classes = await listClasses(viewer);
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeading title={t("title")}>{t("lead")}</PageHeading>
      {classes.length > 0 && (
        <ul className="mb-6 grid gap-3 sm:grid-cols-2">
          {classes.map((taught) => (
            <li key={taught.id} className="min-w-0">
              <Link
                href={`/classes/${taught.id}${query}`}
                className={`${panelStyle} flex items-center gap-3 p-3 hover:border-edge`}
              >
                <span className={`grid size-14 shrink-0 place-items-center rounded-xl ${paintOf(taught)}`}>
                  <School />
                </span>
                <span className="min-w-0 grow">
                  <Name className="font-display font-semibold text-xl">{taught.name}</Name>
                  <span className="block text-muted">{t("names.count", { count: taught.pupils })}</span>
                </span>
                <ChevronRight className="rtl:-scale-x-100" />
              </Link>
            </li>
          ))}
        </ul>
      )}
      <Panel title={t("new.title")}>
        <NewClassForm query={query} isFirst={classes.length === 0} />
      </Panel>
    </div>
  );
}
