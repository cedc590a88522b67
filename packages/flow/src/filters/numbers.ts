import { INTEGER, NUMBER } from '../types/type.ts'
import { type Numeric, product, quotient, rounded, sum } from './arithmetic.ts'
import type { CallTypes, FilterParameter, FilterTable } from './definition.ts'
import { wholeParameter } from './parameters.ts'

const operand = (suggestion: number): FilterParameter => ({ name: 'n', takes: 'number', suggestions: [suggestion] })

const wholeIfBothAre = ({ input, args }: CallTypes) =>
  [input, ...args].every(({ type }) => type === 'integer') ? INTEGER : NUMBER

export const NUMBER_FILTERS: FilterTable = {
  round: {
    on: ['number'],
    parameters: [wholeParameter('digits', 0, -100, 100)],
    summary: 'Rounded to this many digits after the point',
    result: ({ input, literals: [digits] }) =>
      input.type === 'integer' || (typeof digits === 'number' && digits <= 0) ? INTEGER : NUMBER,
    apply: (value: Numeric, [digits]: [number]) => rounded(value, digits),
  },
  plus: {
    on: ['number'],
    parameters: [operand(1)],
    summary: 'Adds n',
    result: wholeIfBothAre,
    apply: (value: Numeric, [n]: [Numeric]) => sum([value, n]),
  },
  minus: {
    on: ['number'],
    parameters: [operand(1)],
    summary: 'Subtracts n',
    result: wholeIfBothAre,
    apply: (value: Numeric, [n]: [Numeric]) => sum([value, -n]),
  },
  times: {
    on: ['number'],
    parameters: [operand(2)],
    summary: 'Multiplies by n',
    result: wholeIfBothAre,
    apply: (value: Numeric, [n]: [Numeric]) => product(value, n),
  },
  over: {
    on: ['number'],
    parameters: [
      { ...operand(2), fault: (n: Numeric) => (n === 0 ? { message: 'nothing can be divided by zero' } : undefined) },
    ],
    summary: 'Divides by n',
    result: () => NUMBER,
    apply: (value: Numeric, [n]: [Numeric]) => quotient(value, n),
  },
}
