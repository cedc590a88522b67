import { type Comparison, isOrdering, takesRight } from '../document/conditions.ts'
import { type Json, toText } from '../json.ts'
import { article } from '../types/conform.ts'
import { ANY, describeType, isNumeric, type Type } from '../types/type.ts'

/** `50`, `$75`, `1,000.50` or `20 EUR`, but not `2024-05-01` or `09:30`. */
const AMOUNT = /^(?:[A-Z]{3})?[\p{Sc}\s+-]*\.?\d[\d.,'\s]*(?:\p{Sc}|%|[A-Z]{3})?$/u

type Side = { written: Json; type: Type }

const isKnown = ({ type }: Type) => type !== 'any'
const kindOf = (type: Type) => (isNumeric(type) ? 'number' : type.type === 'file' ? 'object' : type.type)
const isAmountText = ({ written }: Side) => typeof written === 'string' && AMOUNT.test(written.trim())

function describe({ written, type }: Side): string {
  const shown = written === '' ? 'an empty value' : toText(written).slice(0, 60) || 'null'
  return `${shown} is ${type.type === 'string' ? 'text' : article(describeType({ ...type, nullable: false }))}`
}

/** Why the comparison cannot give what its author means, as far as the types of its sides show. */
export function faultOfComparison({ op, ...written }: Comparison, left: Type, right: Type): string | undefined {
  const sides: Side[] = [
    { written: written.left, type: left },
    { written: written.right ?? null, type: right },
  ]
  if (isOrdering(op)) return faultOfOrdering(sides)
  if (!takesRight(op)) return undefined
  const [whole, part] = op === 'in' ? [right, left] : [left, right]
  const member = op !== 'eq' && op !== 'ne' && whole.type === 'array' ? (whole.items ?? ANY) : whole
  const kinds = [member, part].filter((type) => isKnown(type) && type.type !== 'null').map(kindOf)
  if (new Set(kinds).size < 2) return undefined
  return `These can never match, since nothing is converted: ${sides.map(describe).join(', and ')}`
}

function faultOfOrdering(sides: Side[]): string | undefined {
  const known = sides.filter(({ type }) => isKnown(type))
  const advice =
    'To compare amounts, give the field the type number, and write a plain number such as 50, with no quotes'
  if (known.every(({ type }) => isNumeric(type))) return undefined
  if (!known.every(({ type }) => type.type === 'string'))
    return `Only two numbers or two texts have an order, but ${known.map(describe).join(', and ')}. ${advice}`
  const amount = sides.find(isAmountText)
  return amount && `"${amount.written}" is compared as text here, in which "9" comes after "50". ${advice}`
}
