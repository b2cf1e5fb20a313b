/** A random name for one thing that a person is trying to do. It stays the same until that has worked. */
export type Attempt = `attempt:${string}`;

export function newAttempt(): Attempt {
  return `attempt:${crypto.getRandomValues(new Uint32Array(5)).join("-")}`;
}

export function isAttempt(value: unknown): value is Attempt {
  return typeof value === "string" && /^attempt:[\d-]{20,60}$/.test(value);
}
