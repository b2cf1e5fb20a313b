"use client";

import { useRouter } from "next/navigation";
import type { ComponentProps, ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field-frame";
import { useAction } from "@/components/ui/use-action";
import type { Result } from "@/lib/contracts/result";

type Props<Input> = ComponentProps<typeof Button> & {
  action: (input: Input) => Promise<Result<unknown>>;
  input: Input;
};

/** Lets a page rendered on the server call an action, and then shows the page afresh. */
export function ActionButton<Input>({ action, input, ...button }: Props<Input>): ReactElement {
  const router = useRouter();
  const { run, pending, error } = useAction();
  return (
    <>
      <Button size="small" pending={pending} onClick={() => run(() => action(input), router.refresh)} {...button} />
      {error && (
        <div className="order-last basis-full">
          <FieldError>{error}</FieldError>
        </div>
      )}
    </>
  );
}
