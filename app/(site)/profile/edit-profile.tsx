"use client";

import { Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TokenPicker } from "@/components/site/token-picker";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useFollowing } from "@/components/ui/use-following";
import { useForm } from "@/components/ui/use-form";
import type { TokenLook } from "@/lib/contracts/tokens";
import { changeProfileAction } from "./actions";

type Props = { name: string; token: TokenLook };

function ProfileForm({ onSaved, ...saved }: Props & { onSaved: () => void }): ReactElement {
  const t = useTranslations("profile.edit");
  const [name, setName] = useFollowing(saved.name);
  const [token, setToken] = useFollowing(saved.token);
  const form = useForm(() => changeProfileAction({ name, token }), onSaved);
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <Field
        label={t("name")}
        name="name"
        autoComplete="nickname"
        dir="auto"
        required
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={form.errorFor("name")}
      />
      <TokenPicker value={token} onChange={setToken} name={name} />
      <p className="text-muted text-sm">{t("hint")}</p>
      <FormEnd form={form} variant="accent">
        {t("save")}
      </FormEnd>
    </form>
  );
}

export function EditProfile(props: Props): ReactElement {
  const t = useTranslations("profile.edit");
  const router = useRouter();
  const [open, setOpen] = useState(false);
  const close = (): void => {
    setOpen(false);
    router.refresh();
  };
  return (
    <>
      <Button className="max-sm:w-full" onClick={() => setOpen(true)}>
        <Pencil />
        {t("open")}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("title")}>
        <ProfileForm {...props} onSaved={close} />
      </Dialog>
    </>
  );
}
