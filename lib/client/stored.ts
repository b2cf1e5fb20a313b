/** Browsers can refuse storage or run out of it. Whatever is kept here, the game goes on without. */
type Area = "localStorage" | "sessionStorage";

export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Storing null removes the key. */
export function writeStored(area: Area, key: string, value: unknown): void {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/** For signing out: what is kept here says which games someone played. */
export function clearStored(areas: Area[] = ["localStorage", "sessionStorage"]): void {
  try {
    for (const area of areas) window[area].clear();
  } catch {
    // See above.
  }
}
