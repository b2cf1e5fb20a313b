import { Dices, UserPlus, Users } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/account/action-button";
import { RefreshOn } from "@/components/site/refresh-on";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeading } from "@/components/ui/page-heading";
import { withReturnPath } from "@/lib/contracts/return-path";
import { readOverview } from "@/lib/server/accounts/overview";
import { listBlocked, listFriends, listRecentOpponents } from "@/lib/server/friends/list";
import { requireViewer } from "@/lib/web/viewer";
import { acceptFriendAction, dropRequestAction, requestFriendAction, unblockAction } from "./actions";
import { FriendsOnlySwitch } from "./friends-only-switch";
import { PeopleCard } from "./people-card";
import { PersonMenu } from "./person-menu";
import { AddFriendForm, BlockForm } from "./username-forms";

export const metadata: Metadata = { title: "Friends" };

export default async function FriendsPage(): Promise<ReactElement> {
  const viewer = await requireViewer("/friends");
  const [{ friends, received, sent }, opponents, blocked, { friendsOnly }] = await Promise.all([
    listFriends(viewer),
    listRecentOpponents(viewer),
    listBlocked(viewer),
    readOverview(viewer),
  ]);
  const listed = new Set([...friends, ...received, ...sent].map(({ id }) => id));
  return (
    <>
      <RefreshOn subject="friends" />
      <PageHeading title="Friends">
        {viewer.username && (
          <>
            People find you as{" "}
            <strong className="text-ink">
              @<bdi>{viewer.username}</bdi>
            </strong>
          </>
        )}
      </PageHeading>
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] md:grid-rows-[auto_1fr]">
        <Card title="Add a friend" className="md:col-start-2">
          {viewer.username ? (
            <AddFriendForm />
          ) : (
            <div className="flex flex-col gap-3">
              <p>Friends find each other by username, and guests don't have one yet.</p>
              <ButtonLink href={withReturnPath("/sign-up", "/friends")} variant="accent">
                Choose a username
              </ButtonLink>
            </div>
          )}
        </Card>
        <div className="space-y-5 md:col-start-1 md:row-span-2 md:row-start-1">
          <PeopleCard
            title="Asking to be friends"
            people={received}
            buttons={({ id, name }) => (
              <>
                <ActionButton action={acceptFriendAction} input={{ userId: id }} variant="accent">
                  Accept
                </ActionButton>
                <ActionButton action={dropRequestAction} input={{ userId: id, sent: false }}>
                  Decline
                </ActionButton>
                <PersonMenu userId={id} name={name} />
              </>
            )}
          />
          <PeopleCard
            title="Your friends"
            people={friends}
            buttons={({ id, name, username }) => (
              <>
                <ButtonLink
                  href={`/new?invite=${encodeURIComponent(username ?? "")}`}
                  size="small"
                  prefetch={false}
                  aria-label={`Play with ${name}`}
                >
                  <Dices className="max-sm:hidden" />
                  Play
                </ButtonLink>
                <PersonMenu userId={id} name={name} friend />
              </>
            )}
          />
          {friends.length === 0 && received.length === 0 && (
            <Card>
              <EmptyState icon={<Users />} title="No friends here yet">
                Friends are one tap away when you start a game, and your profile keeps the score.
              </EmptyState>
            </Card>
          )}
          <PeopleCard
            title="Waiting for an answer"
            people={sent}
            buttons={({ id }) => (
              <ActionButton action={dropRequestAction} input={{ userId: id, sent: true }}>
                Take back
              </ActionButton>
            )}
          />
          <PeopleCard
            title="Played with lately"
            people={opponents.filter(({ id }) => !listed.has(id))}
            buttons={({ id, name, username }) => (
              <>
                {viewer.username && username && (
                  <ActionButton
                    action={requestFriendAction}
                    input={{ username }}
                    aria-label={`Add ${name} as a friend`}
                  >
                    <UserPlus className="max-sm:hidden" />
                    Add
                  </ActionButton>
                )}
                <PersonMenu userId={id} name={name} />
              </>
            )}
          />
        </div>
        <div className="space-y-5">
          <Card title="Who can reach you" className="space-y-2">
            {viewer.username && <FriendsOnlySwitch saved={friendsOnly} />}
            <Disclosure title="Block someone">
              <BlockForm />
            </Disclosure>
          </Card>
          <PeopleCard
            title="Blocked"
            people={blocked}
            buttons={({ id }) => (
              <ActionButton action={unblockAction} input={{ userId: id }}>
                Unblock
              </ActionButton>
            )}
          />
        </div>
      </div>
    </>
  );
}
