import { isObject, type Json, type JsonObject, type Path } from '../json.ts'
import { parseText, type Reference, type SyntaxFault, withArguments } from './parse.ts'

/** A setting, parsed once. Keys are never templates. */
export type Template =
  | { type: 'constant'; value: Json }
  | { type: 'reference'; reference: Reference }
  | { type: 'text'; parts: (string | Reference)[] }
  | { type: 'list'; items: Template[] }
  | { type: 'object'; entries: Map<string, Template> }

/** What parsing found, each with the path of its string. A reference in a filter's arguments is an entry of its own. */
export type Findings = { references: { reference: Reference; path: Path }[]; faults: (SyntaxFault & { path: Path })[] }

/** What YAML makes of `{{input.x}}`: a map whose one key is the map `{ input.x }`, with no value. */
function isUnquotedReference(value: JsonObject): boolean {
  const [only, ...others] = Object.entries(value)
  return only?.[1] === null && others.length === 0 && parseText(`{${only[0]}}`).lone !== undefined
}

export function parseTemplate(value: Json, path: Path = [], findings?: Findings): Template {
  if (Array.isArray(value)) {
    return { type: 'list', items: value.map((item, i) => parseTemplate(item, [...path, i], findings)) }
  }
  if (isObject(value)) {
    if (isUnquotedReference(value)) {
      const message = 'YAML reads {{…}} without quotes as an object. Put it in quotes, or write <<…>>'
      findings?.faults.push({ message, path, range: [0, 0] })
    }
    const entries = Object.entries(value).map(
      ([key, item]) => [key, parseTemplate(item, [...path, key], findings)] as const,
    )
    return { type: 'object', entries: new Map(entries) }
  }
  if (typeof value !== 'string') return { type: 'constant', value }
  const { parts, lone, faults } = parseText(value)
  for (const fault of faults) findings?.faults.push({ ...fault, path })
  for (const reference of parts.flatMap((part) => (typeof part === 'string' ? [] : withArguments(part))))
    findings?.references.push({ reference, path })
  if (lone) return { type: 'reference', reference: lone }
  return parts.every((part) => typeof part === 'string')
    ? { type: 'constant', value: parts.join('') }
    : { type: 'text', parts }
}

export function templateAt(template: Template | undefined, path: Path): Template | undefined {
  let at = template
  for (const key of path) {
    if (at?.type === 'list') at = at.items[Number(key)]
    else at = at?.type === 'object' ? at.entries.get(String(key)) : undefined
  }
  return at
}
