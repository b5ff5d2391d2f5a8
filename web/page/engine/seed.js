/** A seed for a board that nobody has seen. */
export function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
