import { expect, test } from "vitest";
import { originForLinks, reachOf } from "./link-reach";

test.each(["localhost:3000", "127.0.0.1", "[::1]:3000", "game.localhost"])("%s is this computer only", (host) => {
  expect(reachOf(`http://${host}/join/x`)).toBe("computer");
});

test.each(["192.168.1.20:3000", "10.0.0.5", "172.31.0.1", "[fd12::1]", "attic.local", "attic"])(
  "%s is this network only",
  (host) => {
    expect(reachOf(`http://${host}/join/x`)).toBe("network");
  },
);

test.each(["snakes.example", "172.32.0.1", "10.example.com", "localhost.example", "[2001:db8::1]"])(
  "%s opens anywhere",
  (host) => {
    expect(reachOf(`https://${host}/join/x`)).toBeNull();
  },
);

test.each([
  [{ inUse: "http://127.0.0.1:3000", networkUrl: "http://localhost:3000" }, "http://127.0.0.1:3000"],
  [{ inUse: "http://localhost:3000", networkUrl: "http://192.168.1.20:3000" }, "http://192.168.1.20:3000"],
  [{ inUse: "https://tunnel.example", networkUrl: "http://192.168.1.20:3000" }, "https://tunnel.example"],
  [{ inUse: "http://192.168.1.20:3000", publicUrl: "https://snakes.example" }, "https://snakes.example"],
])("with %j, links use %s", (origins, expected) => {
  expect(originForLinks(origins)).toBe(expected);
});
