/** Browsers can refuse storage or run out of it. Whatever is kept here, the game goes on without. */
type Area = "localStorage" | "sessionStorage";

/** The games of "Pass and play", which belong to the device and to no account. */
export const DEVICE_GAMES_KEY = "device-games:v1";

export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Storing null removes the key. False if the browser refused. */
export function writeStored(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** For signing out: what is kept here says which games someone played online. */
export function clearStored(areas: Area[] = ["localStorage", "sessionStorage"]): void {
  try {
    for (const area of areas) {
      for (const key of Object.keys(window[area])) if (key !== DEVICE_GAMES_KEY) window[area].removeItem(key);
    }
  } catch {
    // See above.
  }
}
