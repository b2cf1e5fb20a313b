import type { Config } from "tailwindcss";
import type { PluginAPI } from "tailwindcss/plugin";
import type { TokenColour } from "./lib/contracts/tokens";

const light = {
  paper: "#fbf1dc",
  card: "#fffcf5",
  sunk: "#f3e5c8",
  line: "#e5d2ab",
  /** The outline of a control, which needs more contrast than a dividing line. */
  edge: "#8c7755",
  ink: "#2e2438",
  muted: "#63566a",
  accent: "#d13a10",
  "accent-deep": "#8f2507",
  "accent-soft": "#ffe3d1",
  "accent-ink": "#ab2d08",
  "on-accent": "#ffffff",
  good: "#1b6a3c",
  "good-soft": "#dbf2d9",
  danger: "#ad1435",
  "danger-soft": "#ffe1e4",
  "note-soft": "#ffefb8",
  focus: "#1c5fd4",
  "square-1": "#fff1c2",
  "square-2": "#cdecd2",
  "square-3": "#ffd8c7",
  "square-4": "#cde5f8",
  "square-5": "#e8dbf7",
};

const dark: typeof light = {
  paper: "#1c1a2b",
  card: "#2a273e",
  sunk: "#151321",
  line: "#433e5e",
  edge: "#918aad",
  ink: "#f9f0de",
  muted: "#c2b9cf",
  accent: "#ff8f52",
  "accent-deep": "#b8531d",
  "accent-soft": "#4a2d2b",
  "accent-ink": "#ffab7d",
  "on-accent": "#2a1305",
  good: "#8fe0a8",
  "good-soft": "#1f3d33",
  danger: "#ffa3b1",
  "danger-soft": "#4d2232",
  "note-soft": "#2d3a60",
  focus: "#8fc0ff",
  "square-1": "#574d2f",
  "square-2": "#2c5145",
  "square-3": "#5e3b3c",
  "square-4": "#2d4865",
  "square-5": "#483c68",
};

export const themes = { light, dark };

/** Playing pieces keep their paint in both themes. `on` is for text on the piece, `deep` for its rim. */
export const tokenPaints: Record<TokenColour, { DEFAULT: string; deep: string; on: string }> = {
  red: { DEFAULT: "#d92b35", deep: "#8e131c", on: "#ffffff" },
  blue: { DEFAULT: "#1f6be0", deep: "#103f8c", on: "#ffffff" },
  yellow: { DEFAULT: "#ffcb29", deep: "#a87a00", on: "#2e2438" },
  green: { DEFAULT: "#1d853c", deep: "#0d5022", on: "#ffffff" },
  purple: { DEFAULT: "#8644d6", deep: "#51238c", on: "#ffffff" },
  orange: { DEFAULT: "#ff8d24", deep: "#ab5100", on: "#2e2438" },
  teal: { DEFAULT: "#2cc5bd", deep: "#0e7772", on: "#2e2438" },
  pink: { DEFAULT: "#ff8cc0", deep: "#b53b76", on: "#2e2438" },
  brown: { DEFAULT: "#92582e", deep: "#573014", on: "#ffffff" },
  slate: { DEFAULT: "#586a83", deep: "#2f3b4d", on: "#ffffff" },
};

function variables(colours: Record<string, string>, prefix = ""): Record<string, string> {
  return Object.fromEntries(Object.entries(colours).map(([name, value]) => [`--color-${prefix}${name}`, value]));
}

/** Every colour is also a CSS variable, for SVG and for colours chosen at run time. */
function colourVariables({ addBase }: PluginAPI): void {
  const tokens = Object.entries(tokenPaints).map(([name, paint]) =>
    variables({ [name]: paint.DEFAULT, [`${name}-deep`]: paint.deep, [`${name}-on`]: paint.on }, "token-"),
  );
  addBase({
    ":root": Object.assign(variables(light), ...tokens),
    "@media screen and (prefers-color-scheme: dark)": { ":root": { colorScheme: "dark", ...variables(dark) } },
  });
}

/** Devanagari and Arabic, each fetched only by a page that shows it. Chinese comes from the system. */
const otherScripts = ['"Baloo 2 Variable"', '"Baloo Bhaijaan 2 Variable"'];

export default {
  theme: {
    extend: {
      colors: {
        ...Object.fromEntries(Object.keys(light).map((name) => [name, `var(--color-${name})`])),
        token: tokenPaints,
      },
      fontFamily: {
        sans: ['"Nunito Variable"', ...otherScripts, "ui-rounded", "system-ui", "sans-serif"],
        /** For a list of languages, which would otherwise fetch the font of every script. */
        latin: ['"Nunito Variable"', "ui-rounded", "system-ui", "sans-serif"],
        display: ['"Fredoka Variable"', '"Nunito Variable"', ...otherScripts, "ui-rounded", "system-ui", "sans-serif"],
      },
      borderRadius: { control: "0.875rem", card: "1.375rem" },
      boxShadow: {
        card: "0 3px 0 var(--color-line), 0 12px 24px -16px rgb(46 24 8 / 0.35)",
        lifted: "0 18px 48px -12px rgb(20 10 30 / 0.45)",
      },
      keyframes: {
        "pop-in": { from: { opacity: "0", scale: "0.92" } },
        progress: { from: { scale: "0 1" }, to: { scale: "0.92 1" } },
      },
      animation: {
        "pop-in": "pop-in 180ms ease-out",
        progress: "progress 6s cubic-bezier(0.1, 0.8, 0.2, 1) 120ms both",
      },
    },
  },
  plugins: [colourVariables],
} satisfies Config;
