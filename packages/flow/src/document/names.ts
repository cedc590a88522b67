/** Any text as a name: `billing-support` gives `billing_support`. */
export function toName(text: string, fallback = 'step'): string {
  return text.replace(/[^\p{L}\p{M}\p{Nd}_]+/gu, '_').replace(/^\P{L}+|_+$/gu, '') || fallback
}

/** `wanted` if nobody has it, else the same with the lowest number that is free. */
export function freeName(wanted: string, taken: Iterable<string>): string {
  const used = new Set(taken)
  if (!used.has(wanted)) return wanted
  const stem = wanted.replace(/_\d+$/, '')
  let number = 2
  while (used.has(`${stem}_${number}`)) number++
  return `${stem}_${number}`
}
