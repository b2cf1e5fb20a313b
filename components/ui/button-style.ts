const variants = {
  accent: "pressable border-transparent bg-accent text-on-accent [--lip:var(--color-accent-deep)]",
  plain: "pressable border-edge bg-card text-ink [--depth:3px] [--lip:var(--color-edge)]",
  quiet: "border-transparent text-ink hover:bg-ink/8",
  danger: "pressable border-danger bg-card text-danger [--depth:3px] [--lip:var(--color-danger)]",
};

const sizes = {
  small: "min-h-11 gap-1.5 rounded-control px-3 py-1 text-base [&_.lucide]:size-4.5",
  medium: "min-h-12 gap-2 rounded-control px-5 py-1.5 text-lg [&_.lucide]:size-5",
  large: "min-h-15 gap-2.5 rounded-card px-6 py-2 text-xl",
  /** Square, for an icon with an `aria-label`. */
  icon: "size-11 shrink-0 rounded-control [&_.lucide]:size-5.5",
};

export type ButtonLook = {
  /** `accent` is for the one thing to do next on a screen. */
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  className?: string;
};

export function buttonStyle({ variant = "plain", size = "medium", className = "" }: ButtonLook): string {
  return `inline-flex select-none items-center justify-center border-2 text-center font-display font-semibold leading-tight disabled:opacity-55 ${variants[variant]} ${sizes[size]} ${className}`;
}
