// Stands in for next/headers, which only works inside Next.

export const browser = { cookies: new Map<string, string>() };

export async function headers() {
  const cookie = [...browser.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
  return new Headers({ host: "localhost", "x-forwarded-proto": "http", cookie });
}

export async function cookies() {
  return {
    get: (name: string) => (browser.cookies.has(name) ? { value: browser.cookies.get(name) } : undefined),
    set: (name: string, value: string) => browser.cookies.set(name, value),
  };
}
