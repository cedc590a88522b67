// Arithmetic is decimal, on the digits that a person sees: 0.1 + 0.2 is 0.3, and 1.005 rounds to 1.01.
import Big from 'big.js'
import { NumberTooLargeError, wholeNumber } from '../json-text.ts'
import { invalid } from './shapes.ts'

export type Numeric = number | bigint

/** More than a double holds, so that a quotient is the nearest one. */
const SPARE_DIGITS = 40
const Decimal = Big()

const decimal = (value: Numeric) => new Decimal(String(value))

/** It is written with an exponent, and so stays a float when it is stored. A smaller whole number is exact. */
const isHugeFloat = (value: Numeric) => typeof value === 'number' && Math.abs(value) >= 1e21

function kept(result: Big, operands: Numeric[]): Numeric {
  const nearest = result.toNumber()
  if (Math.abs(nearest) <= Number.MAX_SAFE_INTEGER) return nearest || 0
  if (operands.some(isHugeFloat)) {
    if (Number.isFinite(nearest)) return nearest
  } else if (!result.eq(result.round())) {
    throw invalid('the result has a fraction, and is too large to keep without rounding its whole part')
  } else {
    try {
      return wholeNumber(result.toFixed())
    } catch (error) {
      if (!(error instanceof NumberTooLargeError)) throw error
    }
  }
  throw invalid('the result is too large to keep')
}

export function sum(values: Numeric[]): Numeric {
  let quick = 0
  const isSmall = values.every((value) => {
    quick += Number(value)
    return Number.isSafeInteger(value) && Number.isSafeInteger(quick)
  })
  if (isSmall) return quick
  return kept(
    values.reduce<Big>((total, value) => total.plus(decimal(value)), decimal(0)),
    values,
  )
}

export const product = (a: Numeric, b: Numeric) => kept(decimal(a).times(decimal(b)), [a, b])

export function quotient(a: Numeric, b: Numeric): Numeric {
  const [dividend, divisor] = [decimal(a), decimal(b)]
  Decimal.DP = SPARE_DIGITS + Math.max(0, divisor.e - dividend.e, divisor.c.length)
  return kept(dividend.div(divisor), [a, b])
}

/** A half goes away from zero. */
export const rounded = (value: Numeric, digits: number) => kept(decimal(value).round(digits, Big.roundHalfUp), [value])
