"use client";

import { Search, SlidersHorizontal, Star } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState, useTransition } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { panelStyle } from "@/components/ui/panel";
import { Select } from "@/components/ui/select";
import { useFollowing } from "@/components/ui/use-following";
import { limits } from "@/lib/contracts/limits";
import { type Address, replaysPath } from "./address";

const lists = ["person", "circle", "board", "result"] as const;
const days = ["from", "to"] as const;

export type Choices = Record<(typeof lists)[number], { key: string; name: string }[]>;

/** Each change goes to a new address, so Back undoes it and a filtered list can be bookmarked. */
export function Filters({ address, choices }: { address: Address; choices: Choices }): ReactElement {
  const t = useTranslations("replays.filters");
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const [values, setValues] = useFollowing(address);
  const [open, setOpen] = useState(false);
  const chosen = [...lists, ...days].filter((name) => values[name]).length;

  function go(change: Address): void {
    const next = { ...values, ...change };
    setValues(next);
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    startTransition(() => router.push(replaysPath({ ...next, zone }), { scroll: false }));
  }

  return (
    <search>
      <form
        action="/replays"
        className="flex flex-wrap items-center gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          go({});
        }}
      >
        <div className="relative grow-100 basis-64">
          <input
            type="search"
            name="q"
            dir="auto"
            aria-label={t("search")}
            placeholder={t("searchHint")}
            maxLength={limits.search}
            autoComplete="off"
            value={values.q ?? ""}
            onChange={({ target: { value: q } }) => (q === "" && address.q ? go({ q }) : setValues({ ...values, q }))}
            className="control px-12 text-start"
          />
          <Button
            type="submit"
            variant="quiet"
            size="icon"
            aria-label={t("search")}
            pending={pending}
            className="absolute start-0.5 top-1/2 -translate-y-1/2"
          >
            <Search />
          </Button>
        </div>
        <Button
          size="small"
          aria-pressed={Boolean(values.starred)}
          onClick={() => go({ starred: values.starred ? "" : "1" })}
          className="grow aria-pressed:bg-square-1"
        >
          <Star className={values.starred ? "fill-[#ffcb3d]" : ""} /> {t("starred")}
        </Button>
        <Button size="small" aria-expanded={open} onClick={() => setOpen(!open)} className="grow">
          <SlidersHorizontal /> {t("open")}
          {chosen > 0 && (
            <span className="min-w-6 rounded-full bg-ink px-1.5 text-card text-sm leading-6">{chosen}</span>
          )}
        </Button>
        <div hidden={!open} className={`${panelStyle} mt-1 grid w-full grid-cols-2 gap-3 p-3 sm:p-4 md:grid-cols-3`}>
          {lists.map(
            (name) =>
              choices[name].length > 0 && (
                <Select
                  key={name}
                  name={name}
                  label={t(`labels.${name}`)}
                  value={values[name] ?? ""}
                  onChange={(event) => go({ [name]: event.target.value })}
                  className="max-[24rem]:col-span-2"
                >
                  <option value="">{t("all")}</option>
                  {choices[name].map((choice) => (
                    <option key={choice.key} value={choice.key}>
                      {choice.name}
                    </option>
                  ))}
                </Select>
              ),
          )}
          <div className="col-span-2 grid grid-cols-2 gap-3">
            {days.map((name) => (
              <Field
                key={name}
                type="date"
                name={name}
                label={t(`labels.${name}`)}
                min="1970-01-01"
                max="2999-12-31"
                value={values[name] ?? ""}
                // A year that is half typed, such as 0020, is no filter yet.
                onChange={({ target: { value, validity } }) =>
                  validity.valid ? go({ [name]: value }) : setValues({ ...values, [name]: value })
                }
                className="max-[24rem]:col-span-2"
              />
            ))}
          </div>
          {chosen > 0 && (
            <ButtonLink href="/replays" size="small" variant="quiet" className="col-span-full underline">
              {t("clear")}
            </ButtonLink>
          )}
        </div>
      </form>
    </search>
  );
}
