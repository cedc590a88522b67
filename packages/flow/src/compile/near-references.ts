// Text that is plainly meant as a reference, and is none. Documents with such text have always run, so it only warns.
import { type Json, own, type Path, valueAt } from '../json.ts'
import { parsePath, parseText, type Reference } from '../references/parse.ts'
import type { Template } from '../references/template.ts'
import { isNumeric } from '../types/type.ts'
import { ReferenceTypes } from './filter-types.ts'
import type { ParsedSlot } from './parsed-step.ts'
import type { Problem, Range, ReportProblem } from './problem.ts'
import { faultOfNaming, isType, type ReferenceScope, typeOfPath } from './reference-types.ts'

type Finding = Pick<Problem, 'message' | 'range' | 'fix'>

const MOST_PER_TEXT = 20
const MOST_SEARCHED = 100_000
const NAME = String.raw`\p{L}[\p{L}\p{M}\p{Nd}_]{0,99}`
const MARKED = new RegExp(
  [
    String.raw`(?:\$|^=)?\{\{([^{}\n]{1,200})\}\}`,
    String.raw`<<([^<>\n]{1,200})>>`,
    String.raw`\{%([^{}\n]{1,200})%\}`,
    String.raw`\$\{([^{}\n]{1,200})\}`,
    // Single marks are common in JSON and XML, so they count only around a path.
    String.raw`\{(${NAME}(?:\.${NAME}){0,9})\}`,
    String.raw`<((?:input|step)s?(?:\.${NAME}){1,9})>`,
  ].join('|'),
  'gu',
)
const BARE_PATH = new RegExp(String.raw`^\$?${NAME}(?:\.${NAME}|\[(?:\d{1,9}|\*)\]){1,9}$`, 'u')
const PATH_WITHIN = new RegExp(String.raw`(?<![\p{L}.])(?:input|step)s?\.${NAME}`, 'u')
const FIRST_NAME = new RegExp(String.raw`^\$?(${NAME})(\.?)`, 'u')
/** n8n's `$('x').item.json` and `$node["x"].json`. */
const OTHER_NODE = /^\$(?:node)?[([]["']([^"']+)["'][)\]](?:\.item|\.first\(\))?\.json/
/** With each reference as `0`. Around `-` and `/`, numbers are as often a range or a score. */
const CALCULATION = /^[\d.]+(?: ?(?:[*+<>]|[=!<>]=) ?[\d.]+)+$/

const OTHER_ROOTS: Record<string, string[]> = {
  input: ['input'],
  inputs: ['input'],
  step: ['step'],
  steps: ['step'],
  nodes: ['step'],
  needs: ['step'],
  json: ['input'],
  state: ['input', 'step'],
  var: ['var'],
  vars: ['var'],
  variables: ['var'],
  env: ['var'],
  secret: ['secret'],
  secrets: ['secret'],
  arg: ['arg'],
  args: ['arg'],
  params: ['arg', 'input'],
}

function exists(root: string, name: string, place: ReferenceScope): boolean {
  if (root === 'step') return place.steps.has(name) && name !== place.step?.name && !faultOfNaming(name, place)
  if (root === 'secret') return Boolean(place.slot.request || place.slot.toConnection)
  const holder = own({ input: place.inputs, var: place.variables, arg: place.args }, root)
  return own(holder?.fields, name) !== undefined
}

/** What stands within the marks, with our root, if it begins with the name of something in sight. */
function withOurRoot(written: string, place: ReferenceScope): string | undefined {
  const text = written.trim().replace(OTHER_NODE, 'step.$1')
  const [head = '', first = '', dot] = FIRST_NAME.exec(text) ?? []
  const rest = text.slice(head.length)
  const roots = dot ? own(OTHER_ROOTS, first.toLowerCase()) : undefined
  const root = roots?.find((one) => exists(one, FIRST_NAME.exec(rest)?.[1] ?? '', place))
  if (root) return `${root}.${rest}`
  // Words that only begin with a name are prose.
  if (!dot && !/^\s*(?:$|[|[]|\?\?)/.test(rest)) return undefined
  const owner = ['arg', 'input', 'step'].find((one) => exists(one, first, place))
  return owner && `${owner}.${first}${dot}${rest}`
}

function typeIfSound(reference: Reference, place: ReferenceScope) {
  const problems: Pick<Problem, 'fix'>[] = []
  const types = new ReferenceTypes(
    (path) => typeOfPath(path, place),
    (problem) => problems.push(problem),
  )
  const type = types.result(reference)
  return problems.length === 0 ? { type } : { fix: problems[0]?.fix }
}

/** The reference as it compiles, after at most one of the compiler's own fixes. */
function sound(text: string, place: ReferenceScope, mayFix = true): string | undefined {
  const { lone } = parseText(text)
  const { type, fix } = lone ? typeIfSound(lone, place) : {}
  if (type) return text
  if (!mayFix || !fix?.range) return undefined
  return sound(text.slice(0, fix.range[0]) + fix.text + text.slice(fix.range[1]), place, false)
}

function plainText(written: string, range: Range, meant: string | undefined): Finding {
  const start = `${written} is plain text, and no reference.`
  if (meant) return { message: `${start} Did you mean ${meant}?`, range, fix: { range, text: meant } }
  return { message: `${start} Write <<input.NAME>> or <<step.NAME.FIELD>>, and change the value with filters`, range }
}

function inMarks(match: RegExpExecArray, place: ReferenceScope): Finding | undefined {
  const [written, ...groups] = match
  const inner = groups.find(Boolean)?.trim() ?? ''
  const range: Range = [match.index, match.index + written.length]
  const { parts, faults } = parseText(written)
  if (faults.length > 0) return undefined
  if (parts.some((part) => typeof part !== 'string')) {
    // `${{input.price}}` is an amount in dollars. With a space, it is how other tools mark a reference.
    if (!/^[$=]\{\{ /.test(written)) return undefined
    const text = `<<${inner}>>`
    return { message: `The ${written[0]} stays as text. Did you mean ${text}?`, range, fix: { range, text } }
  }
  const ours = withOurRoot(inner, place)
  // `{name}` in a prompt often stands for what the model should write, which a step may be named after.
  if (/^\{\p{L}[^.]*$/u.test(written) && ours?.startsWith('step.')) return undefined
  if (ours) return plainText(written, range, sound(`<<${ours}>>`, place))
  const within = PATH_WITHIN.exec(inner)?.[0]
  const isOurs = written.startsWith('<<') && /^(?:(?:inputs|steps|secrets|vars)\.|inputs?$)/.test(inner)
  return isOurs || (within && withOurRoot(within, place)) ? plainText(written, range, undefined) : undefined
}

/** A whole value such as `input.total`. One such as `page.html` may be a file's name, so its field must be a known one. */
function withoutMarks(text: string, place: ReferenceScope): Finding | undefined {
  const ours = BARE_PATH.test(text) ? withOurRoot(text, place) : undefined
  const path = ours && parsePath(ours)
  if (!path) return undefined
  const type = typeOfPath(path, place)
  const isPlain = /^\$?(?:input|step)s?\./.test(text) || (isType(type) && type.type !== 'any' && ours.endsWith(text))
  return isPlain ? plainText(text, [0, text.length], sound(`<<${ours}>>`, place)) : undefined
}

function calculation(text: string, place: ReferenceScope): Finding | undefined {
  if (text.length > 300 || !/(?:>>|\}\}) ?[*+<>=!]|[*+<>=] ?(?:<<|\{\{)/.test(text)) return undefined
  const outline = parseText(text).parts.map((part) => {
    if (typeof part === 'string') return part
    const { type } = typeIfSound(part, place)
    return type && isNumeric(type) ? '0' : '?'
  })
  if (!CALCULATION.test(outline.join('').trim())) return undefined
  return { message: 'This is text, and is not worked out. Calculate with filters, as in <<input.n | times(2)>>' }
}

function inText(text: string, references: Reference[], place: ReferenceScope): Finding[] {
  const whole = withoutMarks(text, place) ?? calculation(text, place)
  if (whole) return [whole]
  const found: Finding[] = []
  const starts = new Set(references.map(({ range }) => range[0]))
  for (const match of text.matchAll(MARKED)) {
    const finding = starts.has(match.index) || text[match.index - 1] === '\\' ? undefined : inMarks(match, place)
    if (!finding || references.some(({ range: [from, to] }) => from <= match.index && match.index < to)) continue
    if (found.push(finding) === MOST_PER_TEXT) break
  }
  return found
}

/** YAML makes a key with no value of `{{ x }}` without quotes, and of what follows a comma within `{ }`. */
function inKey(key: string, place: ReferenceScope): Finding | undefined {
  if (key.startsWith('{')) {
    const [found] = inText(`{${key.slice(0, 300)}}`, [], place)
    return found && { message: found.message }
  }
  if (!/<<|\S \S.*[.?!]$/.test(key.slice(0, 300))) return undefined
  return { message: 'A comma within { } ends a value, so this became a key. Put the whole value in quotes' }
}

export function checkNearReferences(parsed: ParsedSlot, place: ReferenceScope, report: ReportProblem): void {
  const warn = (path: Path, { message, ...more }: Finding) =>
    report('not-a-reference', path, message, { severity: 'warning', ...more })
  function visit(template: Template, value: Json | undefined, path: Path): void {
    if (template.type === 'list') {
      for (const [i, member] of template.items.entries()) visit(member, valueAt(value, [i]), [...path, i])
    } else if (template.type === 'object') {
      for (const [key, member] of template.entries) {
        const written = valueAt(value, [key])
        const finding = written === null ? inKey(key, place) : undefined
        if (finding) warn(path, finding)
        visit(member, written, [...path, key])
      }
    } else if (template.type !== 'reference' && typeof value === 'string') {
      const references = template.type === 'text' ? template.parts.filter((part) => typeof part !== 'string') : []
      for (const finding of inText(value.slice(0, MOST_SEARCHED), references, place)) warn(path, finding)
    }
  }
  visit(parsed.template, parsed.value, parsed.slot.path)
}
