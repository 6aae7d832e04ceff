/** For a preview, which must not use up the campaign's dice. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 30);
}
