"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import {
  createContext,
  type FormEvent,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useRef,
  useState,
} from "react";
import { PasswordField } from "@/components/accounts/password-field";
import { useBrowserHasPasskeys, usePasskey } from "@/components/accounts/use-passkey";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { type Form, type FormValues, useForm } from "@/components/ui/use-form";
import type { Attempt } from "@/lib/contracts/attempt";
import type { WaysToConfirm } from "@/lib/contracts/credentials";
import type { Result } from "@/lib/contracts/result";
import { isolate } from "@/lib/i18n/text";
import { beginPasskeyConfirmationAction, confirmWithPasskeyAction, confirmWithProviderAction } from "./actions";

// A form whose sender confirms who they are: by their password, by a passkey as it is sent, or at the provider first.

const Ways = createContext<WaysToConfirm>({ password: true, passkey: false, provider: null, confirmed: false });

export function WaysToConfirmProvider({ ways, children }: { ways: WaysToConfirm; children: ReactNode }): ReactElement {
  return <Ways value={ways}>{children}</Ways>;
}

type Way = "password" | "passkey" | "provider";

/** `way` is "none" where no way of theirs works, such as a passkey over plain HTTP. */
export type Confirming = Form & { way: Way | "confirmed" | "none"; others: Way[]; choose: (way: Way) => void };

/** As `useForm`. Unless the way is "password", the form has no field for one. */
export function useConfirmedForm<T>(
  submit: (values: Partial<FormValues>, attempt: Attempt) => Promise<Result<T>>,
  onDone?: (value: T) => void,
): Confirming {
  const router = useRouter();
  const ways = use(Ways);
  const works = { ...ways, passkey: useBrowserHasPasskeys() && ways.passkey };
  const usable = (["password", "passkey", "provider"] as const).filter((way) => works[way]);
  const [chosen, choose] = useState<Way>();
  const way = ways.confirmed ? "confirmed" : (usable.find((one) => one === chosen) ?? usable[0] ?? "none");
  const [begin, passkey] = [useAction(), usePasskey()];
  const form = useForm(async (values, attempt) => {
    const result = await submit(values, attempt);
    // The confirmation may be used up, and every form on the page has to ask again. A deleted account has no page.
    if (way === "confirmed" && !result.ok) router.refresh();
    return result;
  }, onDone);
  const pending = form.pending || begin.pending || passkey.pending;

  function signAndSend(data: FormData): void {
    if (pending) return;
    begin.run(
      () => beginPasskeyConfirmationAction({}),
      (options) => passkey.sign(options, confirmWithPasskeyAction, () => form.props.action(data)),
    );
  }

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    signAndSend(new FormData(event.currentTarget));
  }

  return {
    ...form,
    props: way === "passkey" ? { ...form.props, action: signAndSend, onSubmit } : form.props,
    pending,
    error: begin.error ?? passkey.error ?? form.error,
    way,
    others: way === "confirmed" ? [] : usable.filter((one) => one !== way),
    choose,
  };
}

function OtherWays({ form }: { form: Confirming }): ReactElement {
  const t = useTranslations("settings.confirm");
  const name = isolate(use(Ways).provider ?? "");
  return (
    <div className="-my-2 flex flex-wrap gap-x-5 empty:hidden">
      {form.others.map((way) => (
        <button key={way} type="button" className="link min-h-11 text-start" onClick={() => form.choose(way)}>
          {t(`instead.${way}`, { name })}
        </button>
      ))}
    </div>
  );
}

function ProviderStep({ id, form }: { id: string; form: Confirming }): ReactElement {
  const t = useTranslations("settings.confirm");
  const name = isolate(use(Ways).provider ?? "");
  const { run, pending, error } = useAction();
  function onClick(): void {
    run(
      () => confirmWithProviderAction({ next: `${location.pathname}#${id}` }),
      (address) => location.assign(address),
    );
  }
  return (
    <>
      <Notice tone="error">{error}</Notice>
      <Button pending={pending} onClick={onClick} className="wrap-anywhere sm:self-start">
        {t("atProvider", { name })}
      </Button>
      <OtherWays form={form} />
    </>
  );
}

function NoWay(): ReactElement {
  const t = useTranslations("settings.confirm");
  return (
    <>
      <Notice>{t("noWay")}</Notice>
      <ButtonLink href="/recover" className="sm:self-start">
        {t("recover")}
      </ButtonLink>
    </>
  );
}

type Props = {
  /** Names the form in the page's address, so that coming back from the provider opens it again. */
  id: string;
  form: Confirming;
  /** What the form does. Unlike the fields, it shows before a trip to the provider. */
  lead?: ReactNode;
  /** Said once the form has gone through. */
  done?: string;
  children: ReactNode;
};

export function ConfirmedForm({ id, form, lead, done, children }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (location.hash !== `#${id}`) return;
    frame.current?.closest("details")?.setAttribute("open", "");
    frame.current?.scrollIntoView({ block: "center" });
  }, [id]);
  return (
    <div ref={frame} id={id}>
      <form {...form.props} className="flex flex-col gap-4">
        {lead}
        {form.way === "provider" ? <ProviderStep id={id} form={form} /> : form.way === "none" ? <NoWay /> : children}
        <Notice tone="good">{form.done && done}</Notice>
      </form>
    </div>
  );
}

type FieldProps = { form: Confirming; label?: string; name?: string };

/** The current password's field, or a line about what takes its place. */
export function Confirmation({ form, label, name = "password" }: FieldProps): ReactElement {
  const t = useTranslations("settings.confirm");
  return (
    <>
      {form.way === "password" ? (
        <PasswordField label={label} name={name} purpose="current" error={form.errorFor(name)} />
      ) : (
        <p className="text-muted">{t(form.way === "passkey" ? "byPasskey" : "confirmed")}</p>
      )}
      <OtherWays form={form} />
    </>
  );
}
