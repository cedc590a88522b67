export type WarningCode =
  | 'cut-off'
  | 'empty-reply'
  | 'unknown-ending'
  | 'tool-failed'
  | 'history-trimmed'
  | 'prompt-truncated'
  | 'value-hidden'
  | 'pages-skipped'

/** Something to tell about work that may still succeed. */
export type Warning = { code: WarningCode; message: string; path: string[] }

/** Adds a warning to the span that is at work. Saying the same twice adds it once. */
export type Warn = (code: WarningCode, message: string) => void

/** How many a span lists, of its own and those below it. */
export const MAX_WARNINGS = 100
