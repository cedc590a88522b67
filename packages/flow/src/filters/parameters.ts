import type { FilterParameter } from './definition.ts'

export const textParameter = (name: string, ...suggestions: string[]): FilterParameter => ({
  name,
  takes: 'text',
  suggestions,
})

export function wholeParameter(name: string, suggestion: number, least = -Infinity, most = Infinity): FilterParameter {
  const bounds = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? `, ${least} or more` : ''
  return {
    name,
    takes: 'number',
    suggestions: [suggestion],
    fault: (value: number | bigint) =>
      (typeof value === 'bigint' || Number.isInteger(value)) && value >= least && value <= most
        ? undefined
        : { message: `${name} must be a whole number${bounds}, not ${value}` },
  }
}
