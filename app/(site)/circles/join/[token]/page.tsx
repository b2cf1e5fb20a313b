import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { newcomerRefusal } from "@/app/(site)/newcomer-refusal";
import { previewMetadata } from "@/app/link-preview";
import { TokenRow } from "@/components/circles/token-row";
import { Names } from "@/components/game/names";
import { tags } from "@/components/i18n/tags";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { groupLimits } from "@/lib/contracts/groups";
import { isolate } from "@/lib/i18n/text";
import { previewCircle } from "@/lib/server/circles/members";
import { currentViewer } from "@/lib/web/viewer";
import { JoinCircleForm } from "./join-circle-form";

type Props = { params: Promise<{ token: string }> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const circle = await previewCircle(await currentViewer(), await params);
  const t = await getTranslations("circles");
  if (!circle.ok) return { title: t("missing.link"), robots: { index: false } };
  const title = t("invite.message", { name: isolate(circle.value.name) });
  return previewMetadata(`/circles/join/${(await params).token}`, title, t("about"));
}

export default async function JoinCirclePage({ params }: Props): Promise<ReactElement> {
  const [{ token }, viewer] = await Promise.all([params, currentViewer()]);
  const circle = await previewCircle(viewer, { token });
  if (!circle.ok) notFound();
  const { id, name, members, joined } = circle.value;
  if (joined) redirect(`/circles/${id}`);
  const [t, join] = await Promise.all([getTranslations("circles"), getTranslations("join")]);
  const refusal = await newcomerRefusal(token, `/circles/join/${token}`);
  return (
    <Panel className="mx-auto max-w-lg space-y-4">
      <div className="-mx-4 -mt-4 grid grid-cols-[minmax(0,1fr)] justify-items-center gap-2 rounded-t-[1.25rem] bg-square-2 p-5 text-center *:max-w-full sm:-mx-6 sm:-mt-6">
        <TokenRow of={members} most={5} size="size-14" />
        <h1 className="text-2xl leading-tight sm:text-3xl">{t.rich("join.title", { name, ...tags })}</h1>
        <p>{join.rich("present", { who: () => <Names of={members} /> })}</p>
      </div>
      <p className="text-lg">{t("about")}</p>
      {members.length >= groupLimits.members.circle ? (
        <Notice>{t("join.full")}</Notice>
      ) : (
        (refusal ?? <JoinCircleForm token={token} playingAs={viewer?.name} />)
      )}
    </Panel>
  );
}
