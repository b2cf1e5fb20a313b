import type { ComponentProps, ReactElement, ReactNode } from "react";

export const cardStyle = "rounded-card border-2 border-line bg-card shadow-card";

type Props = Omit<ComponentProps<"section">, "title"> & { title?: ReactNode };

export function Card({ title, className = "", children, ...rest }: Props): ReactElement {
  return (
    <section className={`${cardStyle} min-w-0 p-4 sm:p-6 ${className}`} {...rest}>
      {title && <h2 className="mb-3 text-xl sm:text-2xl">{title}</h2>}
      {children}
    </section>
  );
}
