import { Dices } from "lucide-react";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { cache, type ReactElement } from "react";
import { befriendByLinkAction } from "@/app/(site)/friends/actions";
import { newcomerRefusal } from "@/app/(site)/newcomer-refusal";
import { previewMetadata } from "@/app/link-preview";
import { ActionButton } from "@/components/accounts/action-button";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { tags } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { withReturnPath } from "@/lib/contracts/return-path";
import { isolate } from "@/lib/i18n/text";
import { type FriendPreview, previewFriend } from "@/lib/server/friends/friend-link";
import { currentViewer } from "@/lib/web/viewer";

type Props = { params: Promise<{ token: string }> };

const findOwner = cache(async (token: string): Promise<FriendPreview | null> => {
  const owner = await previewFriend(await currentViewer(), { token });
  return owner.ok ? owner.value : null;
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { token } = await params;
  const [owner, t] = await Promise.all([findOwner(token), getTranslations("friends.link")]);
  if (!owner) return { title: t("dead"), robots: { index: false } };
  return previewMetadata(`/friends/add/${token}`, t("preview", { name: isolate(owner.name) }));
}

async function NextStep({ token, owner }: { token: string; owner: FriendPreview }): Promise<ReactElement> {
  const [t, auth, viewer] = await Promise.all([getTranslations("friends"), getTranslations("auth"), currentViewer()]);
  const path = `/friends/add/${token}`;
  if (owner.standing === "self") return <Notice>{t("link.own")}</Notice>;
  if (owner.standing === "friend") {
    return (
      <>
        <Notice tone="good">{t("form.friends")}</Notice>
        <ButtonLink href={`/new?with=${owner.id}`} variant="accent" size="large">
          <Dices /> {t("playWith", { name: isolate(owner.name) })}
        </ButtonLink>
      </>
    );
  }
  if (viewer?.username) {
    return (
      <ActionButton action={befriendByLinkAction} input={{ token }} variant="accent" size="large">
        {t("accept")}
      </ActionButton>
    );
  }
  return (
    (await newcomerRefusal(token, path)) ?? (
      <>
        <p>{t("link.needsAccount")}</p>
        <ButtonLink href={withReturnPath("/sign-up", path)} variant="accent" size="large">
          {t("chooseUsername")}
        </ButtonLink>
        <ButtonLink href={withReturnPath("/sign-in", path)}>{auth("signIn.title")}</ButtonLink>
      </>
    )
  );
}

export default async function FriendLinkPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  const owner = (await findOwner(token)) ?? notFound();
  const t = await getTranslations("friends.link");
  return (
    <Panel className="mx-auto grid max-w-lg grid-cols-[minmax(0,1fr)] gap-4">
      <div className="-mx-4 -mt-4 grid justify-items-center gap-2 rounded-t-[1.25rem] bg-square-3 p-5 text-center sm:-mx-6 sm:-mt-6">
        <TokenIcon token={owner.token} name={owner.name} className="size-20" />
        <h1 className="wrap-anywhere text-2xl leading-tight sm:text-3xl">
          {t.rich("asks", { name: owner.name, ...tags })}
        </h1>
      </div>
      <NextStep token={token} owner={owner} />
    </Panel>
  );
}
