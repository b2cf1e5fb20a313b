"use client";

import { Fingerprint } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactElement, useEffect, useState } from "react";
import { platformAuthenticatorIsAvailable } from "simplewebauthn-browser";
import { beginPasskeySignUpAction, signUpAction, signUpWithPasskeyAction } from "@/app/(accounts)/actions";
import { AuthPanel } from "@/app/(accounts)/auth-panel";
import { CodeHandover } from "@/app/(accounts)/code-handover";
import { ProviderButton } from "@/app/(accounts)/sign-in-buttons";
import { type NewCode, useNewCode } from "@/app/(accounts)/use-new-code";
import { PasswordField } from "@/components/accounts/password-field";
import { useBrowserHasPasskeys, usePasskey } from "@/components/accounts/use-passkey";
import { UsernameField } from "@/components/accounts/username-field";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { FormEnd } from "@/components/ui/form-end";
import { useForm } from "@/components/ui/use-form";
import { browserTimeZone } from "@/lib/client/time-zone";
import { inviteIn } from "@/lib/contracts/return-path";

type WayProps = { next: string; onDone: (code: NewCode) => void };

function WithPasskey({ name: known, next, onDone }: WayProps & { name: string }): ReactElement {
  const t = useTranslations("auth.signUp");
  const passkey = usePasskey();
  const form = useForm(
    ({ name = "" }) => beginPasskeySignUpAction({ name, next, timeZone: browserTimeZone() }),
    (options) => passkey.make(options, signUpWithPasskeyAction, onDone),
  );
  const whole = { ...form, pending: form.pending || passkey.pending, error: form.error ?? passkey.error };
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <Field
        label={t("name")}
        name="name"
        defaultValue={known}
        autoComplete="nickname"
        dir="auto"
        required
        hint={t("passkeyHint")}
        error={form.errorFor("name")}
      />
      <FormEnd form={whole} variant="accent" size="large">
        <Fingerprint />
        {t("withPasskey")}
      </FormEnd>
    </form>
  );
}

function WithPassword({ next, onDone }: WayProps): ReactElement {
  const t = useTranslations("auth.signUp");
  const form = useForm(
    ({ username = "", password = "" }, attempt) =>
      signUpAction({ username, password, invite: inviteIn(next), timeZone: browserTimeZone() }, attempt),
    onDone,
  );
  return (
    <form {...form.props} className="flex flex-col gap-4">
      <UsernameField hint={t("hint")} error={form.errorFor("username")} />
      <PasswordField purpose="new" error={form.errorFor("password")} />
      <FormEnd form={form} variant="accent" size="large">
        {t("title")}
      </FormEnd>
    </form>
  );
}

type Props = Omit<ComponentProps<typeof AuthPanel>, "children"> & {
  next: string;
  /** Someone who has signed up already is here only for a code that they have yet to save. */
  signedUp: boolean;
  /** What a guest is called so far. */
  name: string;
  passkeysWork: boolean;
  /** The name of the site's OpenID Connect provider. */
  provider?: string;
};

export function SignUpForm({ next, signedUp, name, passkeysWork, provider, ...card }: Props): ReactElement | null {
  const router = useRouter();
  // Signing up renders the page again before its answer is shown.
  const [cameBack] = useState(signedUp);
  const t = useTranslations("auth.signUp");
  const [code, setCode] = useNewCode("signUp");
  const canChoose = useBrowserHasPasskeys() && passkeysWork;
  const [wantsPasskey, setWantsPasskey] = useState(true);
  useEffect(() => {
    // A computer with no fingerprint reader or PIN would ask for a phone or a security key, so it starts with a password.
    platformAuthenticatorIsAvailable().then(setWantsPasskey, () => setWantsPasskey(false));
  }, []);
  useEffect(() => {
    if (cameBack && code === null) router.replace(next);
  }, [cameBack, code, next, router]);
  if (code) return <CodeHandover after="signUp" next={next} {...code} />;
  if (cameBack) return null;
  return (
    <AuthPanel {...card}>
      {canChoose && wantsPasskey ? (
        <WithPasskey name={name} next={next} onDone={setCode} />
      ) : (
        <WithPassword next={next} onDone={setCode} />
      )}
      {provider && <ProviderButton name={provider} next={next} />}
      {canChoose && (
        <Button variant="quiet" size="small" className="w-full" onClick={() => setWantsPasskey(!wantsPasskey)}>
          {t(wantsPasskey ? "passwordInstead" : "passkeyInstead")}
        </Button>
      )}
    </AuthPanel>
  );
}
