import { type Comparison, isOrdering, takesRight } from '../document/conditions.ts'
import { type Json, toText } from '../json.ts'
import { parseText } from '../references/parse.ts'
import { article } from '../types/conform.ts'
import { ANY, isNumeric, type Type } from '../types/type.ts'

/** `50`, `$75`, `1,000.50` or `20 EUR`, but not `2024-05-01` or `09:30`. */
const AMOUNT = /^(?:[A-Z]{3})?[\p{Sc}\s+-]*\.?\d[\d.,'\s]*(?:\p{Sc}|%|[A-Z]{3})?$/u

type Side = { written: Json; type: Type }

const isKnown = ({ type }: Type) => type !== 'any'
const kindOf = (type: Type) => (isNumeric(type) ? 'number' : type.type === 'file' ? 'object' : type.type)
const isAmountText = ({ written }: Side) => typeof written === 'string' && AMOUNT.test(written.trim())

function describe({ written, type }: Side): string {
  if (written === '' || written === null) return 'one side is empty'
  return `${toText(written).slice(0, 60)} is ${type.type === 'string' ? 'text' : article(kindOf(type))}`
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
  if (known.every(({ type }) => isNumeric(type))) return undefined
  const texts = known.filter(({ type }) => type.type === 'string')
  const advice = [...new Set(texts.map(adviceFor))].join('')
  if (texts.length < known.length) return `These have no order: ${known.map(describe).join(', and ')}.${advice}`
  const amount = texts.find(isAmountText)
  return amount && `"${amount.written}" is compared as text, in which "9" is above "50".${advice}`
}

function adviceFor({ written }: Side): string {
  const isReference = typeof written === 'string' && parseText(written).lone
  return isReference ? ' Give the field the type number.' : ' Write a plain number, with no quotes or sign of currency.'
}
