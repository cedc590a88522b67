import { type Condition, isOrdering, type Operator, takesRight } from '../document/conditions.ts'
import { isEqual, isNumber, isObject, type Json, type Path } from '../json.ts'
import { describeValue } from '../types/conform.ts'
import { ValueError } from './value-error.ts'

const NUMBER_TEXT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i
const WORDS = /^\D+$/
const DATE_OR_TIME = /^(?:\d{4}-\d\d|\d\d:\d\d)/

/** `operand` gives the filled-in value at a path. `all` and `any` stop at the first part that decides them. */
export function holds(condition: Condition, at: Path, operand: (path: Path) => Json, test = compare): boolean {
  const partHolds = (part: Condition, ...path: Path) => holds(part, [...at, ...path], operand, test)
  if ('all' in condition) return condition.all.every((part, i) => partHolds(part, 'all', i))
  if ('any' in condition) return condition.any.some((part, i) => partHolds(part, 'any', i))
  if ('not' in condition) return !partHolds(condition.not, 'not')
  return test(operand([...at, 'left']), condition.op, operand([...at, 'right']))
}

/** For a guard. It throws where `compare` would answer by accident, as for `"50"` and `50`, or `"$240"` and `"$75"`. */
export function compareStrictly(left: Json, op: Operator, right: Json): boolean {
  const result = compare(left, op, right)
  if (isMeaningful(left, op, right)) return result
  throw new ValueError('invalid-input', `${describeValue(left)} cannot be compared with ${describeValue(right)}`)
}

function isMeaningful(left: Json, op: Operator, right: Json): boolean {
  if (isOrdering(op)) {
    const texts = [left, right].filter((side) => typeof side === 'string')
    return [NUMBER_TEXT, DATE_OR_TIME, WORDS].some((form) => texts.every((text) => form.test(text.trim())))
  }
  if (!takesRight(op)) return true
  const [whole, part] = op === 'in' ? [right, left] : [left, right]
  const members = op !== 'eq' && op !== 'ne' && Array.isArray(whole) ? whole : [whole]
  const kindOf = (value: Json) => (isNumber(value) ? 'number' : Array.isArray(value) ? 'list' : typeof value)
  const others = members.filter((member) => member !== null)
  return part === null || others.length === 0 || others.some((member) => kindOf(member) === kindOf(part))
}

/** The number that a text such as `"240"` spells. */
export function numberInText(text: string): number | bigint | undefined {
  const written = text.trim()
  if (/^[+-]?\d{16,100}$/.test(written)) return BigInt(written)
  return NUMBER_TEXT.test(written) ? Number(written) : undefined
}

export function compare(left: Json, op: Operator, right: Json): boolean {
  switch (op) {
    case 'eq':
      return isEqual(left, right)
    case 'ne':
      return !isEqual(left, right)
    case 'gt':
      return order(left, op, right) > 0
    case 'gte':
      return order(left, op, right) >= 0
    case 'lt':
      return order(left, op, right) < 0
    case 'lte':
      return order(left, op, right) <= 0
    case 'contains':
      return includes(left, op, right)
    case 'in':
      return includes(right, op, left)
    case 'empty':
      return isEmpty(left)
    case 'notEmpty':
      return !isEmpty(left)
  }
}

function order(left: Json, op: Operator, right: Json): number {
  const sign = <T>(a: T, b: T) => (a < b ? -1 : Number(a > b))
  if (isNumber(left) && isNumber(right)) return sign(left, right)
  if (typeof left === 'string' && typeof right === 'string') {
    const [a, b] = [numberInText(left), numberInText(right)]
    return a === undefined || b === undefined ? sign(left, right) : sign(a, b)
  }
  const given = `${describeValue(left)} and ${describeValue(right)}`
  throw new ValueError('invalid-input', `${op} compares two numbers or two strings, not ${given}`)
}

function includes(whole: Json, op: Operator, part: Json): boolean {
  if (Array.isArray(whole)) return whole.some((member) => isEqual(member, part))
  if (typeof whole === 'string') return typeof part === 'string' && whole.includes(part)
  if (whole === null) return false
  throw new ValueError('invalid-input', `${op} looks in a text or a list, not in ${describeValue(whole)}`)
}

function isEmpty(value: Json): boolean {
  if (Array.isArray(value)) return value.length === 0
  return isObject(value) ? Object.keys(value).length === 0 : value === null || value === ''
}
