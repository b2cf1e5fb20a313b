import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { endpoints } from "@/lib/contracts/api/registry";
import { DAY, HOUR, limits, MINUTE } from "@/lib/contracts/limits";
import { allowances } from "@/lib/server/limits/allowances";
import { parseSettings, settingNames } from "@/lib/server/platform/settings";

const UNITS = { minute: MINUTE, hour: HOUR, day: DAY, KB: 1024, MB: 1024 * 1024 };

/** A page without its code blocks, whose comments would look like headings. */
function proseOf(page: string) {
  return readFileSync(page, "utf8").replace(/^ *```.*?^ *```/gms, "");
}

/** The cells of each table row between a heading and the next, without the table's header. */
function rowsUnder(page: string, heading: string) {
  const sections = proseOf(page).split(/^#+ /m);
  const rows = sections.find((section) => section.startsWith(`${heading}\n`))?.match(/(?<=^\|).*(?=\|$)/gm);
  if (!rows) throw new Error(`${page} has no table under "${heading}"`);
  return rows.slice(2).map((row) => row.split("|").map((cell) => cell.trim()));
}

function relativeLinksIn(page: string) {
  const prose = proseOf(page).replace(/`.+?`/g, "");
  const links = [...prose.matchAll(/(?:\]\(|src=")([^)"\s]+)/g)].map(([, link]) => link);
  return links.filter((link) => !URL.canParse(link));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(page: string) {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function codeIn(cell: string) {
  return [...cell.matchAll(/`(.+?)`/g)].map(([, code]) => code);
}

/** In seconds and bytes: "2,000 in 10 minutes" is [2000, 600]. */
function numbersIn(cell: string) {
  const found = cell.matchAll(/(\d+(?:,\d{3})*)(?: (minute|hour|day|KB|MB))?/g);
  return [...found].map(([, digits, unit]) => Number(digits.replaceAll(",", "")) * (UNITS[unit] ?? 1));
}

test("the table of settings and .env.example have every setting, and no other", () => {
  const documented = rowsUnder("docs/servers.md", "Settings").flatMap(([names]) => codeIn(names));
  const examples = readFileSync(".env.example", "utf8").match(/(?<=^#)[A-Z_]+(?==)/gm);
  expect(documented.toSorted()).toEqual(settingNames.toSorted());
  expect(examples?.toSorted()).toEqual(settingNames.toSorted());
});

test("each setting has the default that its row gives", () => {
  const defaults = parseSettings({});
  for (const [names, fallback] of rowsUnder("docs/servers.md", "Settings")) {
    const [value] = codeIn(fallback);
    for (const name of codeIn(names)) {
      if (value) expect(parseSettings({ [name]: value }), name).toEqual(defaults);
      if (fallback === "unset") expect(defaults[name], name).toBeUndefined();
    }
  }
});

test("the table of limits has every limit with its value, and no other", () => {
  const rows = rowsUnder("docs/api.md", "Limits");
  expect(rows.flatMap(([names]) => codeIn(names)).toSorted()).toEqual(Object.keys(limits).toSorted());
  for (const [names, given] of rows) {
    const values = codeIn(names).map((name) => limits[name]);
    const numbers = values.flatMap((value) => (typeof value === "number" ? value : Object.values(value)));
    expect(numbersIn(given), names).toEqual(numbers);
  }
});

test("the table of rate limits has every one with its count and period, and no other", () => {
  const documented = rowsUnder("docs/security.md", "Rate limits").map(([name, given]) => [
    codeIn(name)[0],
    numbersIn(given),
  ]);
  const real = Object.entries(allowances).map(([name, { count, seconds }]) => [name, [count, seconds]]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(real));
});

test("the tables of routes have every route, and no other", () => {
  const areas = [
    "Accounts and friends",
    "Games",
    "Boards and decks",
    "Circles",
    "Classes and lessons",
    "The server and alerts",
  ];
  const documented = areas
    .flatMap((heading) => rowsUnder("docs/api.md", heading))
    .flatMap(([routes]) => codeIn(routes))
    .flatMap((route) => {
      const [methods, path] = route.replace(/\?.*/, "").split(/ (?=\/)/);
      return methods.split(", ").map((method) => `${method} ${path.startsWith("/api/") ? "" : "/api/v1"}${path}`);
    });
  expect(documented.toSorted()).toEqual(endpoints.map(({ method, path }) => `${method} ${path}`).toSorted());
});

test("every relative link leads to a file, and to a heading if it names one", () => {
  const manual = readdirSync("docs").filter((file) => file.endsWith(".md"));
  const links = ["README.md", "CHANGELOG.md", ...manual.map((file) => `docs/${file}`)].flatMap((page) =>
    relativeLinksIn(page).map((link) => ({ page, link })),
  );
  const broken = links.filter(({ page, link }) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(links).toContainEqual({ page: "README.md", link: "docs/hosting.md" });
  expect(broken).toEqual([]);
});
