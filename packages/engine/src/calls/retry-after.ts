/** The wait that a `Retry-After` header asks for, in seconds or until a date. */
export function retryAfterMsOf(header: string | undefined): number | undefined {
  if (!header) return undefined
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000
  return Number.isFinite(ms) ? Math.max(0, ms) : undefined
}
