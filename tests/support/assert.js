import assert from "node:assert/strict";

export function assertNear(found, expected, tolerance = 1e-9) {
  assert.ok(Math.abs(found - expected) <= tolerance, `${found} is not ${expected}`);
}
