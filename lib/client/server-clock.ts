// The Date header counts whole seconds and takes time to arrive, so a small difference means nothing.
const TOLERANCE_MS = 2500;

let skew = 0;

export function noteServerDate(header: string | null): void {
  const difference = Date.parse(header ?? "") - Date.now();
  if (!Number.isNaN(difference)) skew = Math.abs(difference) > TOLERANCE_MS ? difference : 0;
}

/** For counting down to a deadline on a device whose own clock is wrong. */
export function serverNow(): number {
  return Date.now() + skew;
}
