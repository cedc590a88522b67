import { canonicalText, type Json } from '@skein/flow'

/** A short text that is the same for equal values: their 64-bit FNV-1a hash. It is stored, so it may never change. */
export function fingerprintOf(value: Json): string {
  const text = canonicalText(value)
  let [high, low] = [0xcbf29ce4, 0x84222325]
  for (let i = 0; i < text.length; i++) {
    low = (low ^ text.charCodeAt(i)) >>> 0
    // The prime is 2 ** 40 + 0x1b3.
    const product = low * 0x1b3
    high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0
    low = product >>> 0
  }
  return `${high.toString(36)}-${low.toString(36)}`
}
