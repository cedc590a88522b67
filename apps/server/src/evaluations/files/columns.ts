import { ANY, isRequired, nearest, objectOf, own, type Type, typeOfField } from '@skein/flow'
import { EXTRAS } from '../datasets/case.ts'
import type { Shape } from '../datasets/shape.ts'

/** Where a column's cells go: `input.text`, `expected.category`, `context.user`, or a whole part such as `effects`. */
export type ColumnTarget = {
  id: string
  part: 'input' | 'expected' | (typeof EXTRAS)[number] | 'modelLabelled'
  name?: string
  type: Type
}

/** `problem` says why a header that was meant for a field names none. Without one, an unknown column is ignored. */
export type Match = { target?: ColumnTarget; problem?: string }

const PREFIXED = /^\s*(input|expected|context|case)\s*\.\s*(.+?)\s*$/is

/** Any cell near the top is tried as a header, and a longer one names no field. */
const LONGEST_HEADER = 200
/** `Expected category`, as the studio words it, and `expected_category`, `Expected: category` or `expectedCategory`. */
const PART_FIRST = /^(input|expected|expect)[\s_:-]*\(?(.*?)\)?$/is
/** `category (expected)` and `category_expected`. */
const PART_LAST = /^(.+?)[\s_:.([-]*(input|expected)[)\]]?$/is
/** What may follow `Expected` without being an output's name. */
const FILLER = /^(?:output|value|result|answer)s?\b[\s_:.-]*/i

type ParsedHeader = { part: 'input' | 'expected'; name: string }

/** The ways to read a header as a part and a field's name. `Expected` alone has the empty name. */
function headerParsesOf(header: string): ParsedHeader[] {
  const text = header.normalize('NFKC').trim().slice(0, LONGEST_HEADER)
  const partOf = (word: string) => (word.toLowerCase() === 'input' ? 'input' : 'expected')
  const [, first, after = ''] = PART_FIRST.exec(text) ?? []
  const [, before = '', last] = PART_LAST.exec(text) ?? []
  const wordings: ParsedHeader[] = last ? [{ part: partOf(last), name: before }] : []
  if (!first) return wordings
  return [
    ...[after, after.replace(FILLER, '')].map((name): ParsedHeader => ({ part: partOf(first), name })),
    ...wordings,
  ]
}

const fold = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '')

/** An empty cell leaves its field out, unless that is a text that must be given. */
export function blankOf({ part, name = '' }: ColumnTarget, { inputs }: Shape): '' | undefined {
  const field = part === 'input' ? own(inputs, name) : undefined
  return field?.type === 'string' && isRequired(field) ? '' : undefined
}

/** Matches headers to the fields of one agent. */
export class Columns {
  readonly fields: ColumnTarget[]
  readonly extras: ColumnTarget[] = [
    ...EXTRAS.map((part) => ({ id: `case.${part}`, part, type: objectOf() })),
    { id: 'case.modelLabelled', part: 'modelLabelled', type: { type: 'boolean' } },
  ]
  readonly #byFoldedName = new Map<string, ColumnTarget[]>()

  constructor({ inputs, outputs }: Shape) {
    const target = (part: ColumnTarget['part'], name: string, type: Type) => ({
      id: `${part}.${name}`,
      part,
      name,
      type,
    })
    this.fields = [
      ...Object.entries(inputs).map(([name, field]) => target('input', name, typeOfField(field))),
      ...Object.entries(outputs).map(([name, type]) => target('expected', name, type)),
    ]
    for (const field of this.fields) {
      const key = fold(field.name ?? '')
      this.#byFoldedName.set(key, [...(this.#byFoldedName.get(key) ?? []), field])
    }
  }

  /** Every field that the header could mean. Letter case, spaces, `_` and `-` count only where they tell two apart. */
  candidates(header: string): ColumnTarget[] {
    const [, prefix, name = header.trim()] = PREFIXED.exec(header) ?? []
    const part = prefix?.toLowerCase()
    if (part === 'context') return [{ id: `context.${name}`, part, name, type: { type: 'string' } }]
    const fields = this.#named(name, part)
    const isExact = fields.some((field) => field.name === name)
    if (!part && !isExact) fields.push(...this.#worded(header).filter((field) => !fields.includes(field)))
    if (fields.length > 0 || (part && part !== 'case')) return fields
    return this.extras.filter((extra) => fold(extra.part) === fold(name))
  }

  #named(name: string, part: string | undefined): ColumnTarget[] {
    const alike = (this.#byFoldedName.get(fold(name)) ?? []).filter((field) => !part || field.part === part)
    const exact = alike.filter((field) => field.name === name)
    return alike.filter((field) => field.name === name || !exact.some((one) => one.part === field.part))
  }

  /** `Expected` or `Expected output` alone could be any output, which settles it for an agent that has one. */
  #worded(header: string): ColumnTarget[] {
    for (const { part, name } of headerParsesOf(header)) {
      const isBare = name === '' && part === 'expected'
      const fields = isBare ? this.fields.filter((field) => field.part === part) : this.#named(name, part)
      if (fields.length > 0) return fields
    }
    return []
  }

  match(headers: readonly string[]): Match[] {
    const all = headers.map((header) => this.candidates(header))
    const taken = new Set(all.flatMap((targets) => (targets.length === 1 ? targets : [])))
    return headers.map((header, index) => {
      const targets = all[index] ?? []
      const open = targets.length > 1 ? targets.filter((target) => !taken.has(target)) : targets
      if (open.length === 1) return { target: open[0] }
      if (targets.length > 1) {
        return { problem: `It could mean ${targets.map(({ id }) => id).join(' or ')}. Use one of those as its header` }
      }
      return { problem: this.#typoIn(header, taken) }
    })
  }

  /** The shortest header that means this target and no other. */
  headerOf(target: ColumnTarget): string {
    const short = target.name ?? target.part
    const found = this.candidates(short)
    return found.length === 1 && found[0]?.id === target.id ? short : target.id
  }

  /** For a field that the agent has lost since the case was written. */
  static unknown(part: ColumnTarget['part'], name: string): ColumnTarget {
    return { id: `${part}.${name}`, part, name, type: ANY }
  }

  /** A misspelt expectation must not be ignored: every case would pass without it. */
  #typoIn(header: string, taken: ReadonlySet<ColumnTarget>): string | undefined {
    const free = this.fields.filter((field) => !taken.has(field))
    // `Expected label` was meant for an output, unless each output has a column already.
    const expectation =
      free.some(({ part }) => part === 'expected') && /(?:^|[\W_])expected(?:[\W_]|$)/i.test(header)
        ? headerParsesOf(header).find(({ part }) => part === 'expected')
        : undefined
    const [, prefix = expectation?.part, name = expectation?.name ?? header] = PREFIXED.exec(header) ?? []
    const near = nearest(
      name,
      free.filter(({ part }) => !prefix || part === prefix.toLowerCase()).map((field) => field.name ?? ''),
    )
    const advice = near === undefined ? '' : `. Did you mean ${near}?`
    if (prefix) return `The agent has no ${prefix.toLowerCase() === 'input' ? 'input' : 'output'} ${name}${advice}`
    if (near !== undefined && isTypo(fold(name), fold(near))) return `The agent has no field ${name}${advice}`
    const meant = free.find(({ part, name }) => isTypo(fold(header), fold(`${part}${name}`)))
    return meant && `The agent has no field ${name}. Did you mean ${meant.id}?`
  }
}

/** One letter added, dropped or changed, or two swapped, in a word long enough for that to be no accident. */
function isTypo(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 5) return false
  let start = 0
  while (start < a.length && a[start] === b[start]) start++
  const sameFrom = (i: number, j: number) => a.slice(start + i) === b.slice(start + j)
  const swapped = a[start] === b[start + 1] && a[start + 1] === b[start] && sameFrom(2, 2)
  return swapped || sameFrom(1, 1) || sameFrom(1, 0) || sameFrom(0, 1)
}
