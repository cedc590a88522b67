/**
 * Part of the prelude. QuickJS seeds `Math.random` from the clock, so calls that begin in the same millisecond, such as a
 * loop's members, would draw the same numbers. This is the generator sfc32, seeded by the host.
 */
export const RANDOM = `
  let [a, b, c, counter] = parse(seed)
  const next32 = () => {
    const drawn = (a + b + counter) >>> 0
    counter = (counter + 1) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + drawn) | 0
    return drawn
  }
  Math.random = () => ((next32() >>> 5) * 2 ** 26 + (next32() >>> 6)) / 2 ** 53
`
