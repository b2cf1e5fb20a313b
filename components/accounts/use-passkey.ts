import { useRef, useState } from "react";
import {
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  type PublicKeyCredentialRequestOptionsJSON as RequestOptions,
  startAuthentication,
  startRegistration,
} from "simplewebauthn-browser";
import { useSay } from "@/components/i18n/use-say";
import { type Send, useCall } from "@/components/ui/use-call";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Attempt } from "@/lib/contracts/attempt";
import type { NewPasskey, Signature } from "@/lib/contracts/credentials";
import { type Failure, fail, type Result } from "@/lib/contracts/result";

type Finish<Answer, Value> = (answer: Answer, attempt: Attempt) => Promise<Result<Value>>;

/** Shows the device's own prompt for options that the server gave, and sends what it answers to `finish`. */
type Prompt<Options, Answer> = <Value>(
  options: Options,
  finish: Finish<Answer, Value>,
  onDone?: (value: Value) => void,
) => void;

export type PasskeyPrompt = {
  make: Prompt<CreationOptions, NewPasskey>;
  sign: Prompt<RequestOptions, Signature>;
  pending: boolean;
  done: boolean;
  error: string | undefined;
};

/** True until the browser can be asked, since nearly all have passkeys. The browsers inside some chat apps don't. */
export function useBrowserHasPasskeys(): boolean {
  return !useHydrated() || browserSupportsWebAuthn();
}

/** A browser doesn't say whether the person turned back or the device had no passkey. */
function failureOf(error: unknown): Failure {
  const isKnown = error instanceof Error && error.name === "InvalidStateError";
  return fail("wrong_moment", isKnown ? "auth.passkey.hasOne" : "auth.passkey.notUsed");
}

/** The second half of using a passkey. The prompt is outside any action, because a person may take their time over it. */
export function usePasskey(): PasskeyPrompt {
  const { run, pending, outcome } = useCall();
  const [prompting, setPrompting] = useState(false);
  const say = useSay();
  /** A new passkey that the server may never have heard of. Making another would leave a dead one on the device. */
  const unanswered = useRef<NewPasskey>(null);

  function prompt<Answer, Value>(
    asking: Promise<Answer>,
    finish: Finish<Answer, Value>,
    onDone?: (value: Value) => void,
  ): void {
    setPrompting(true);
    void asking
      .then(
        (answer): Send<Value> =>
          (attempt) =>
            finish(answer, attempt),
        (error: unknown): Send<Value> =>
          async () =>
            failureOf(error),
      )
      .then((send) => {
        run(send, onDone);
        setPrompting(false);
      });
  }

  async function create(optionsJSON: CreationOptions): Promise<NewPasskey> {
    unanswered.current ??= { challenge: optionsJSON.challenge, answer: await startRegistration({ optionsJSON }) };
    return unanswered.current;
  }

  const make: PasskeyPrompt["make"] = (options, finish, onDone) =>
    prompt(
      create(options),
      async (passkey, attempt) => {
        const result = await finish(passkey, attempt);
        if (result.ok || result.error.code !== "unavailable") unanswered.current = null;
        return result;
      },
      onDone,
    );

  const sign: PasskeyPrompt["sign"] = (optionsJSON, finish, onDone) =>
    prompt(
      startAuthentication({ optionsJSON }).then((answer) => ({ challenge: optionsJSON.challenge, answer })),
      finish,
      onDone,
    );

  const error = outcome && outcome !== "done" ? say(outcome) : undefined;
  return { make, sign, pending: pending || prompting, done: outcome === "done", error };
}
