import type { IncomingMessage, ServerResponse } from "node:http";
import { describe, expect, test, vi } from "vitest";
import { log } from "@/lib/server/platform/log";
import { applySettings } from "@/test/database";
import { prepareRequest } from "./prepare-request";
import { addressOf, visitorOf } from "./visitor";

function prepare({ settings = {}, headers = {}, url = "/", from = "192.0.2.1" }) {
  applySettings(settings);
  const request = { url, headers: { host: "games.example", ...headers }, socket: { remoteAddress: from } };
  const sent = new Map<string, string>();
  prepareRequest(request as IncomingMessage, { setHeader: sent.set.bind(sent) } as unknown as ServerResponse, false);
  const seen = new Headers(request.headers);
  return { seen, sent, address: addressOf(seen) };
}

const forwarded = {
  "x-prepared": "yes",
  "x-client-address": "203.0.113.9",
  "x-forwarded-for": "203.0.113.9, 198.51.100.1, 198.51.100.2",
  "x-forwarded-host": "other.example",
  "x-forwarded-proto": "https",
};

describe("forwarded headers", () => {
  test("are worth one warning when they arrive untrusted", () => {
    const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
    prepare({});
    prepare({ settings: { TRUST_PROXY: "1" }, headers: forwarded });
    expect(warn).not.toHaveBeenCalled();
    for (const _ of [1, 2]) prepare({ headers: forwarded });
    expect(warn.mock.calls).toEqual([[expect.stringContaining("set TRUST_PROXY=1")]]);
  });

  test.each([undefined, "0", "false"])("count for nothing when TRUST_PROXY is %s", (TRUST_PROXY) => {
    const { address, seen, sent } = prepare({ settings: { TRUST_PROXY }, headers: forwarded });
    expect(address).toBe("192.0.2.1");
    expect([seen.get("x-forwarded-host"), seen.get("x-forwarded-proto")]).toEqual(["games.example", "http"]);
    expect(sent.has("strict-transport-security")).toBe(false);
  });

  test.each([
    ["1", "198.51.100.2"],
    ["true", "198.51.100.2"],
    ["2", "198.51.100.1"],
  ])("are believed only as far back as TRUST_PROXY=%s", (TRUST_PROXY, address) => {
    expect(prepare({ settings: { TRUST_PROXY }, headers: forwarded }).address).toBe(address);
  });
});

test("a request that Next passes on to its own server still speaks for the first client", () => {
  const settings = { APP_URL: "https://games.example" };
  const first = Object.fromEntries(prepare({ settings }).seen);
  const { address, seen } = prepare({ settings, from: "127.0.0.1", headers: { ...first, host: "127.0.0.1:3000" } });
  expect([address, seen.get("x-forwarded-host"), seen.get("x-forwarded-proto")]).toEqual([
    "192.0.2.1",
    "games.example",
    "https",
  ]);
});

test.each([
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["192.0.2.7:5000", "192.0.2.7"],
  ["2001:db8:0:1::5", "8193:3512:0:1"],
  ["[2001:db8:0:1:ffff::9]:443", "8193:3512:0:1"],
  ["nonsense", "unknown"],
])("%s is limited as %s", (from, address) => expect(prepare({ from }).address).toBe(address));

test("each page gets a nonce of its own, which the client can't choose", () => {
  const pages = [1, 2].map(() => prepare({ headers: { "content-security-policy": "script-src 'nonce-mine'" } }));
  const policies = pages.map(({ sent }) => sent.get("content-security-policy"));
  expect(policies[0]).toMatch(/script-src 'self' 'nonce-[\w+/]{22}==' 'strict-dynamic';/);
  expect(policies[0]).not.toBe(policies[1]);
  expect(pages.map(({ seen }) => seen.get("content-security-policy"))).toEqual(policies);
  expect(pages[0].sent.get("referrer-policy")).toBe("same-origin");
});

test("API replies can't be framed or sniffed", () => {
  const { sent } = prepare({ url: "/api/v1/me" });
  expect(sent.get("content-security-policy")).toContain("frame-ancestors 'none'");
  expect(sent.get("x-content-type-options")).toBe("nosniff");
});

test.each([
  [{}, false],
  [{ TRUST_PROXY: "1" }, true],
  [{ APP_URL: "https://games.example" }, true],
  [{ APP_URL: "https://public.example" }, false],
])("with %j, HTTPS is insisted on: %s", (settings, https) => {
  const { sent } = prepare({ settings, headers: forwarded });
  expect(sent.get("strict-transport-security")).toBe(https ? "max-age=31536000" : undefined);
  expect(sent.get("content-security-policy")?.includes("upgrade-insecure-requests")).toBe(https);
});

test.each([
  ["Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", "Firefox, Linux"],
  ["curl/8.5.0", "curl"],
  ["", "?"],
])("a session from %j is called %s", (agent, label) => {
  expect(visitorOf(new Headers({ "user-agent": agent }), "browser").label).toBe(label);
});
