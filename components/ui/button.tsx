"use client";

import { LoaderCircle } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { type ButtonLook, buttonStyle } from "./button-style";
import { Link } from "./link";
import { LinkProgress } from "./link-progress";

type ButtonProps = ComponentProps<"button"> & ButtonLook & { pending?: boolean };

/** While pending it ignores presses but isn't disabled, since a disabled button loses the keyboard's focus. */
export function Button({ variant, size, className, pending, onClick, children, ...rest }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-disabled={pending || undefined}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      className={buttonStyle({ variant, size, className: `${pending ? "[&>svg~svg]:hidden" : ""} ${className ?? ""}` })}
      {...rest}
    >
      {pending && <LoaderCircle className="motion-safe:animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  children,
  ...rest
}: ComponentProps<typeof Link> & ButtonLook): ReactElement {
  const { href, "aria-label": label } = rest;
  // Next's own links may ask the server, and raise no `hashchange`.
  if (typeof href === "string" && href.startsWith("#")) {
    return (
      <a href={href} aria-label={label} className={buttonStyle({ variant, size, className })}>
        {children}
      </a>
    );
  }
  return (
    <Link className={buttonStyle({ variant, size, className })} {...rest}>
      {children}
      <LinkProgress />
    </Link>
  );
}
