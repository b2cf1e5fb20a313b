import { Dices, UserPlus, Users } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement, ReactNode } from "react";
import { createCircleAction } from "@/app/(site)/circles/actions";
import { CircleLinks } from "@/app/(site)/circles/circle-links";
import { ActionButton } from "@/components/accounts/action-button";
import { Handle } from "@/components/accounts/handle";
import { PersonRow } from "@/components/accounts/person-row";
import { NewCircleForm } from "@/components/circles/new-circle-form";
import { RefreshOn } from "@/components/site/refresh-on";
import { ButtonLink } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeading } from "@/components/ui/page-heading";
import { Panel } from "@/components/ui/panel";
import { withReturnPath } from "@/lib/contracts/return-path";
import { isolate } from "@/lib/i18n/text";
import { readOverview } from "@/lib/server/accounts/overview";
import type { Person } from "@/lib/server/accounts/person";
import { listCircles } from "@/lib/server/circles/read";
import { listBlocked, listFriends, listRecentOpponents } from "@/lib/server/friends/list";
import { requireViewer } from "@/lib/web/viewer";
import { acceptFriendAction, dropRequestAction, requestFriendAction, unblockAction } from "./actions";
import { FriendLinkButton } from "./friend-link-button";
import { FriendsOnlySwitch } from "./friends-only-switch";
import { PersonMenu } from "./person-menu";
import { AddFriendForm, BlockForm } from "./username-forms";

type Props = { title: string; people: Person[]; buttons: (person: Person) => ReactNode };

/** Shows nothing when there is nobody in it. */
function PeoplePanel({ title, people, buttons }: Props): ReactElement | null {
  if (people.length === 0) return null;
  return (
    <Panel title={title} aria-label={title}>
      <ul className="-my-2 divide-y-2 divide-line">
        {people.map((person) => (
          <PersonRow key={person.id} person={person}>
            {buttons(person)}
          </PersonRow>
        ))}
      </ul>
    </Panel>
  );
}

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("friends"))("title") };
}

export default async function FriendsPage(): Promise<ReactElement> {
  const t = await getTranslations("friends");
  const circleWords = await getTranslations("circles");
  const viewer = await requireViewer("/friends");
  const [{ friends, received, sent }, opponents, blocked, { friendsOnly }, circles] = await Promise.all([
    listFriends(viewer),
    listRecentOpponents(viewer),
    listBlocked(viewer),
    readOverview(viewer),
    listCircles(viewer),
  ]);
  const listed = new Set([...friends, ...received, ...sent].map(({ id }) => id));
  return (
    <>
      <RefreshOn subject="friends" />
      <PageHeading title={t("title")}>
        {viewer.username &&
          t.rich("findYou", {
            who: () => (
              <strong className="text-ink">
                <Handle username={viewer.username} />
              </strong>
            ),
          })}
      </PageHeading>
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] md:grid-rows-[auto_1fr]">
        <Panel title={t("addTitle")} className="md:col-start-2">
          {viewer.username ? (
            <div className="grid gap-4">
              <FriendLinkButton />
              <AddFriendForm sent={sent} friends={friends} />
            </div>
          ) : (
            <div className="flex flex-col gap-3">
              <p>{t("guestHint")}</p>
              <ButtonLink href={withReturnPath("/sign-up", "/friends")} variant="accent">
                {t("chooseUsername")}
              </ButtonLink>
            </div>
          )}
        </Panel>
        <div className="space-y-5 md:col-start-1 md:row-span-2 md:row-start-1">
          <PeoplePanel
            title={t("received")}
            people={received}
            buttons={({ id, name }) => (
              <>
                <ActionButton action={acceptFriendAction} input={{ userId: id }} variant="accent">
                  {t("accept")}
                </ActionButton>
                <ActionButton action={dropRequestAction} input={{ userId: id, sent: false }}>
                  {t("decline")}
                </ActionButton>
                <PersonMenu userId={id} name={name} />
              </>
            )}
          />
          <Panel title={circleWords("title")} aria-label={circleWords("title")} className="space-y-3 pb-2!">
            {circles.length > 0 ? <CircleLinks circles={circles} /> : <p>{circleWords("about")}</p>}
            <Disclosure title={circleWords("new.title")}>
              <NewCircleForm create={createCircleAction} />
            </Disclosure>
          </Panel>
          <PeoplePanel
            title={t("yours")}
            people={friends}
            buttons={({ id, name, username }) => (
              <>
                <ButtonLink
                  href={`/new?invite=${encodeURIComponent(username ?? "")}`}
                  size="small"
                  aria-label={t("playWith", { name: isolate(name) })}
                >
                  <Dices className="max-sm:hidden" />
                  {t("play")}
                </ButtonLink>
                <PersonMenu userId={id} name={name} friend />
              </>
            )}
          />
          {friends.length === 0 && received.length === 0 && (
            <Panel>
              <EmptyState icon={<Users />} title={t("noneTitle")}>
                {t("noneHint")}
              </EmptyState>
            </Panel>
          )}
          <PeoplePanel
            title={t("sent")}
            people={sent}
            buttons={({ id }) => (
              <ActionButton action={dropRequestAction} input={{ userId: id, sent: true }}>
                {t("takeBack")}
              </ActionButton>
            )}
          />
          <PeoplePanel
            title={t("lately")}
            people={opponents.filter(({ id }) => !listed.has(id))}
            buttons={({ id, name, username }) => (
              <>
                {viewer.username && username && (
                  <ActionButton
                    action={requestFriendAction}
                    input={{ username }}
                    aria-label={t("addNamed", { name: isolate(name) })}
                  >
                    <UserPlus className="max-sm:hidden" />
                    {t("add")}
                  </ActionButton>
                )}
                <PersonMenu userId={id} name={name} />
              </>
            )}
          />
        </div>
        <div className="space-y-5">
          <Panel title={t("reach")} className="space-y-2">
            {viewer.username && <FriendsOnlySwitch saved={friendsOnly} />}
            <Disclosure title={t("blockSomeone")}>
              <BlockForm blocked={blocked} />
            </Disclosure>
          </Panel>
          <PeoplePanel
            title={t("blocked")}
            people={blocked}
            buttons={({ id }) => (
              <ActionButton action={unblockAction} input={{ userId: id }}>
                {t("unblock")}
              </ActionButton>
            )}
          />
        </div>
      </div>
    </>
  );
}
