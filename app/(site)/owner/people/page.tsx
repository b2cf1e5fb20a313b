import { Search } from "lucide-react";
import type { Metadata } from "next";
import Form from "next/form";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { LocalTime } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import { peopleQuery } from "@/lib/contracts/owner";
import { listPeople } from "@/lib/server/owner/people";
import { ListedPerson } from "../listed-person";
import { OwnerFrame, requireOwner } from "../owner-frame";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("owner"))("pages.people") };
}

export default async function PeoplePage({ searchParams }: { searchParams: Promise<unknown> }): Promise<ReactElement> {
  await requireOwner("people");
  const t = await getTranslations("owner.people");
  const { search, page } = peopleQuery.parse(await searchParams);
  const { people, more } = await listPeople(search, page);
  const pathOf = (number: number): string => `/owner/people?${new URLSearchParams({ search, page: String(number) })}`;
  return (
    <OwnerFrame page="people">
      <Panel className="space-y-3">
        <Form action="/owner/people" prefetch={false} className="flex items-end gap-2">
          <Field
            key={search}
            label={t("search")}
            name="search"
            type="search"
            dir="auto"
            maxLength={100}
            defaultValue={search}
            className="grow"
          />
          <Button type="submit" size="icon" aria-label={t("find")} className="mb-1">
            <Search />
          </Button>
        </Form>
        {people.length === 0 && <p className="text-muted">{t("none")}</p>}
        <ul className="divide-y-2 divide-line">
          {people.map(({ joinedAt, games, ...person }) => (
            <ListedPerson key={person.id} person={person}>
              <p className="text-end text-muted text-sm leading-tight">
                {t("games", { games })}
                <br />
                {t.rich("joined", { date: () => <LocalTime at={joinedAt} format="date" /> })}
              </p>
            </ListedPerson>
          ))}
        </ul>
        <div className="flex gap-3 *:grow empty:hidden">
          {page > 0 && <ButtonLink href={pathOf(page - 1)}>{t("previous")}</ButtonLink>}
          {more && <ButtonLink href={pathOf(page + 1)}>{t("next")}</ButtonLink>}
        </div>
      </Panel>
    </OwnerFrame>
  );
}
