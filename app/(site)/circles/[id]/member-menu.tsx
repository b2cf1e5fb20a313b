import { Armchair, Ban, Dices, Pencil, UserCheck, UserMinus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { blockAction } from "@/app/(site)/friends/actions";
import { tags } from "@/components/i18n/tags";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import { FormEnd } from "@/components/ui/form-end";
import { Menu, MenuItem, MenuLink } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { RenameForm } from "@/components/ui/rename-form";
import { Select } from "@/components/ui/select";
import { useAction } from "@/components/ui/use-action";
import { useForm } from "@/components/ui/use-form";
import { hasGamesToCome } from "@/lib/circles/seasons";
import type { CircleMember } from "@/lib/contracts/circles";
import { isolate } from "@/lib/i18n/text";
import { changeMemberAction, handOverAction, removeFromCircleAction } from "../actions";
import { useCirclePage } from "./circle-context";

type HandOverProps = { member: CircleMember; heirs: CircleMember[]; onDone: () => void };

function HandOverForm({ member, heirs, onDone }: HandOverProps): ReactElement {
  const t = useTranslations("circles.people.handOver");
  const { circleId, show } = useCirclePage();
  const form = useForm(({ to = "" }) => show(handOverAction({ circleId, memberId: member.id, to })), onDone);
  return (
    <form {...form.props} className="grid gap-4">
      <p className="text-lg">{t.rich("words", { name: member.name, ...tags })}</p>
      <Select name="to" label={t("to")} translate="no">
        {heirs.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <FormEnd form={form} variant="accent">
        {t("confirm")}
      </FormEnd>
    </form>
  );
}

export function MemberMenu({ member }: { member: CircleMember }): ReactElement {
  const t = useTranslations("circles.people");
  const friends = useTranslations("friends");
  const { circle, circleId, viewerId, isOwner, show } = useCirclePage();
  const { run, error } = useAction();
  const [open, setOpen] = useState<"rename" | "handOver" | "remove" | "block">();
  const close = (): void => setOpen(undefined);
  const { id: memberId, name, userId, child, sitsOut } = member;
  const of = hasGamesToCome(circle.seasons[0]) ? "season" : "circle";
  const mine = userId === viewerId;
  const inCharge = mine || isOwner;
  const newer = circle.members.slice(circle.members.indexOf(member) + 1);
  const heirs = newer.filter((other) => !other.child && other.userId !== viewerId).reverse();
  if (child && !inCharge) return <span className="w-11" />;
  return (
    <>
      <Menu size="icon" label={friends("moreFor", { name: isolate(name) })}>
        {inCharge && (
          <MenuItem onClick={() => run(() => show(changeMemberAction({ circleId, memberId, sitsOut: !sitsOut })))}>
            {sitsOut ? <Dices /> : <Armchair />} {t(sitsOut ? "playNext" : "sitOut", { of })}
          </MenuItem>
        )}
        {child && (
          <MenuItem onClick={() => setOpen("rename")}>
            <Pencil /> {t("rename")}
          </MenuItem>
        )}
        {isOwner && member.guest && heirs.length > 0 && !mine && (
          <MenuItem onClick={() => setOpen("handOver")}>
            <UserCheck /> {t("handOver.label")}
          </MenuItem>
        )}
        {!isOwner && member.guest && !mine && (
          <MenuLink href={`/back?${new URLSearchParams({ next: `/circles/${circleId}`, as: name })}`}>
            <UserCheck /> {t("thatsMe")}
          </MenuLink>
        )}
        {(child || (isOwner && !mine)) && (
          <MenuItem danger onClick={() => setOpen("remove")}>
            <UserMinus /> {friends("steps.remove.verb")}
          </MenuItem>
        )}
        {!child && !mine && (
          <MenuItem danger onClick={() => setOpen("block")}>
            <Ban /> {friends("steps.block.verb")}
          </MenuItem>
        )}
      </Menu>
      <Notice tone="error" className="w-full">
        {error}
      </Notice>
      <Dialog open={open === "rename"} onClose={close} title={t("rename")}>
        <RenameForm
          label={t("childName")}
          name={name}
          rename={(typed) => show(changeMemberAction({ circleId, memberId, name: typed }))}
          onDone={close}
        />
      </Dialog>
      <Dialog open={open === "handOver"} onClose={close} title={t("handOver.label")}>
        <HandOverForm member={member} heirs={heirs} onDone={close} />
      </Dialog>
      <ConfirmDialog
        open={open === "remove"}
        onClose={close}
        title={friends.rich("steps.remove.title", { name, ...tags })}
        confirm={friends("steps.remove.verb")}
        action={() => show(removeFromCircleAction({ circleId, memberId }))}
      >
        {child ? t("remove.child") : t("remove.words")}
      </ConfirmDialog>
      <ConfirmDialog
        open={open === "block"}
        onClose={close}
        title={friends.rich("steps.block.title", { name, ...tags })}
        confirm={friends("steps.block.verb")}
        action={() => show(blockAction({ userId: userId ?? "" }))}
      >
        {isOwner ? t("block.asOwner") : t("block.words")}
      </ConfirmDialog>
    </>
  );
}
