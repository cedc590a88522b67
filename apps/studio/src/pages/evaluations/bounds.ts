/** `above` is a lower bound that is itself not allowed. Without it and `min`, the least is 0. */
export type Bounds = { min?: number; above?: number; max?: number; whole?: boolean; optional?: boolean }

/** `null` for an empty field, and `NaN` for text that is no number. `1,000` could be either of two, and is none. */
export function readNumber(text: string): number | null {
  const typed = text.trim()
  if (typed === '') return null
  const isNumber = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(typed) && !/[1-9]\d*,\d{3}$/.test(typed)
  return isNumber ? Number(typed.replace(',', '.')) : Number.NaN
}

export function isWithin(value: number | null, { min = 0, above, max = Infinity, whole, optional }: Bounds): boolean {
  if (value === null) return Boolean(optional)
  const isOfKind = whole ? Number.isInteger(value) : Number.isFinite(value)
  return isOfKind && (above === undefined ? value >= min : value > above) && value <= max
}

export function describeBounds({ min = 0, above, max, whole, optional }: Bounds): string {
  const range =
    above !== undefined ? `above ${above}` : max === undefined ? `of ${min} or more` : `from ${min} to ${max}`
  return `a ${whole ? 'whole ' : ''}number ${range}${optional ? ', or nothing' : ''}`
}
