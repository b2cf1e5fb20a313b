"use client";

import { Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { TokenPicker } from "@/components/site/token-picker";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import type { TokenLook } from "@/lib/contracts/tokens";
import { changeProfileAction } from "./actions";

type Props = { name: string; token: TokenLook };

function ProfileForm({ onSaved, ...saved }: Props & { onSaved: () => void }): ReactElement {
  const [name, setName] = useState(saved.name);
  const [token, setToken] = useState(saved.token);
  const form = useForm(() => changeProfileAction({ name, token }), onSaved);
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <Field
        label="Display name"
        name="name"
        autoComplete="nickname"
        dir="auto"
        required
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={form.errorFor("name")}
      />
      <TokenPicker value={token} onChange={setToken} name={name} />
      <p className="text-muted text-sm">You get this token in new games, unless someone at the table already has it.</p>
      <FormEnd form={form} variant="accent">
        Save
      </FormEnd>
    </form>
  );
}

export function EditProfile(props: Props): ReactElement {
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
        Change name or token
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Name and token">
        <ProfileForm {...props} onSaved={close} />
      </Dialog>
    </>
  );
}
