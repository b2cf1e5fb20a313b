import { expect, test } from "vitest";
import { withSafeDefaults } from "./smtp";

test.each([
  ["smtp://ada:secret@mail.example.org:587", "true"],
  ["smtp://ada:secret@127.0.0.1.example.org", "true"],
  ["smtp://ada:secret@mail.example.org?requireTLS=false", "false"],
  ["smtp://ada:secret@mail.example.org?ignoreTLS=true", null],
  ["smtps://ada:secret@mail.example.org", null],
  ["smtp://mail.example.org", null],
  ["smtp://ada:secret@localhost", null],
  ["smtp://ada:secret@127.0.0.2:1025", null],
  ["smtp://ada:secret@[::1]", null],
])("for %s, requireTLS is %s", (url, required) => {
  expect(new URL(withSafeDefaults(url)).searchParams.get("requireTLS")).toBe(required);
});
