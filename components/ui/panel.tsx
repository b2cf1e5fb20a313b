import type { ComponentProps, ReactElement, ReactNode } from "react";

export const panelStyle = "rounded-card border-2 border-line bg-card shadow-card";

type Props = Omit<ComponentProps<"section">, "title"> & { title?: ReactNode };

export function Panel({ title, className = "", children, ...rest }: Props): ReactElement {
  return (
    <section className={`${panelStyle} min-w-0 p-4 sm:p-6 ${className}`} {...rest}>
      {title && <h2 className="mb-3 text-xl sm:text-2xl">{title}</h2>}
      {children}
    </section>
  );
}
