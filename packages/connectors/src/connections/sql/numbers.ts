import { type Json, parseJson, wholeNumber } from '@skein/flow'

const WHOLE = /^(-?\d{1,1000})(?:\.0+)?$/
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g

const significant = (written: string) => /[1-9](?:\d*[1-9])?/.exec(written.replace(/e.*|\./gi, ''))?.[0] ?? ''

/** A decimal as a number, if that keeps every digit. */
export function exactNumber(written: string): number | bigint | undefined {
  const whole = WHOLE.exec(written)?.[1]
  if (whole) return wholeNumber(whole)
  const number = Number(written)
  return Number.isFinite(number) && significant(String(number)) === significant(written) ? number : undefined
}

/** A number that would be rounded arrives as text. */
export const parseExactJson = (text: string): Json =>
  parseJson(
    text.replace(STRING_OR_NUMBER, (token) =>
      token.startsWith('"') || exactNumber(token) !== undefined ? token : `"${token}"`,
    ),
  )
