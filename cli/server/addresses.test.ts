import { expect, test } from "vitest";
import { addressesOf } from "./addresses";
import { readyLines } from "./greeting";

const v4 = (address: string, internal = false) => [{ address, family: "IPv4", internal }];
const laptop = { lo: v4("127.0.0.1", true), docker0: v4("172.17.0.1"), eth1: v4("169.254.3.3"), wlan0: v4("10.0.0.7") };

test.for([
  ["127.0.0.1", { local: "http://localhost:3000", own: "http://127.0.0.1:3000" }],
  ["::1", { local: "http://localhost:3000", own: "http://[::1]:3000" }],
  ["0.0.0.0", { local: "http://localhost:3000", network: "http://10.0.0.7:3000", own: "http://127.0.0.1:3000" }],
  ["10.0.0.7", { local: "http://10.0.0.7:3000", network: "http://10.0.0.7:3000", own: "http://10.0.0.7:3000" }],
])("listening on %s", ([bound, expected]) => {
  expect(addressesOf(bound, 3000, laptop)).toEqual(expected);
});

test("a computer with no network has no address to offer", () => {
  expect(addressesOf("0.0.0.0", 3000, { lo: laptop.lo, eth1: laptop.eth1 }).network).toBeUndefined();
});

test("the home network's address comes with a QR code", () => {
  expect(readyLines(addressesOf("0.0.0.0", 3000, laptop)).join("\n")).toMatch(/http:\/\/10\.0\.0\.7:3000.*\n.*█/);
  expect(readyLines(addressesOf("127.0.0.1", 3000, laptop))).toHaveLength(1);
});
