import type { ComponentProps, ReactElement } from "react";
import { Field } from "@/components/ui/field";

/** Keeps a phone's keyboard from capitalising or correcting the name. */
export function UsernameField(props: Partial<ComponentProps<typeof Field>>): ReactElement {
  return (
    <Field
      label="Username"
      name="username"
      autoComplete="username"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      dir="auto"
      required
      {...props}
    />
  );
}
