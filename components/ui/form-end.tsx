import type { ReactElement, ReactNode } from "react";
import { Button } from "./button";
import type { ButtonLook } from "./button-style";
import { Notice } from "./notice";
import type { Form } from "./use-form";

type Props = ButtonLook & {
  form: Form;
  /** Said once the form has gone through. */
  done?: string;
  /** The button's words. */
  children: ReactNode;
};

/** How the last submission went, and the button that submits. */
export function FormEnd({ form, done, children, ...look }: Props): ReactElement {
  return (
    <>
      <Notice tone="error">{form.error}</Notice>
      <Notice tone="good">{form.done && done}</Notice>
      <Button type="submit" pending={form.pending} {...look}>
        {children}
      </Button>
    </>
  );
}
