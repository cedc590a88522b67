/** The router reads `?q=12` as a number, and a hand-typed address may hold anything. */
export const textParam = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined

/** JSON, but what a number would change stays text, such as a 64-bit id or `1.10`. */
export function parseParam(text: string): unknown {
  const value: unknown = JSON.parse(text)
  return typeof value === 'number' && String(value) !== text ? text : value
}
