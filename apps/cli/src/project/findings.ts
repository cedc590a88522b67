import type { Problem } from '@skein/flow'

/** A problem at a place in a file. */
export type Finding = { at: string; severity: Problem['severity']; code: string; message: string }

export const invalid = (at: string, message: string): Finding => ({
  at,
  severity: 'error',
  code: 'invalid-document',
  message,
})

/** About a file as a whole. */
export const warningOn = (file: string, code: string, message: string): Finding => ({
  at: `${file}:1:1`,
  severity: 'warning',
  code,
  message,
})

export const formatFinding = ({ at, severity, code, message }: Finding) => `${at}: ${severity} ${code}: ${message}`
export const hasErrors = (findings: Finding[]) => findings.some(({ severity }) => severity === 'error')
