export const WARNING_CODES = [
  'cut-off',
  'empty-reply',
  'unknown-ending',
  'tool-failed',
  'history-trimmed',
  'prompt-truncated',
  'value-hidden',
  'pages-skipped',
  'fallback-used',
  'budget-low',
] as const

export type WarningCode = (typeof WARNING_CODES)[number]

/** Something to tell about work that may still succeed. `span` is the one that was warned. */
export type Warning = { code: WarningCode; message: string; path: string[]; span: number }

/** Adds a warning to the span that is at work. Saying the same twice adds it once. */
export type Warn = (code: WarningCode, message: string) => void

/** How many a span lists, of its own and those below it. */
export const MAX_WARNINGS = 100
