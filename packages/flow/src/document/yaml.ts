import { type Document, LineCounter, parseAllDocuments, type Scalar, stringify, visit, YAMLParseError } from 'yaml'
import { isObject } from '../json.ts'
import { digitsOf, NumberTooLargeError, wholeNumber } from '../json-text.ts'
import { pasteFault } from './paste-faults.ts'
import { quotingAdvice } from './quoting-advice.ts'

/** YAML reads these as numbers, and drops what makes them a postcode, a telephone number or a hexadecimal id. */
const LOOKS_LIKE_A_CODE = /^(?:[+-]?0\d|\+\d{7}|0x[\da-fA-F]{14}|(?=.{7})\d+[eE]\d+$)/

/** The documents of a YAML or JSON text. One that would not read as it was written has that among its `errors`. */
export function readYamlDocuments(written: string, lineCounter?: LineCounter, keepSourceTokens = false): Document[] {
  // YAML ends a line at a lone CR too, and the parser does not. Offsets stay as they are.
  const text = written.replace(/\r(?!\n)/g, '\n')
  const documents = parseAllDocuments(text, {
    lineCounter,
    keepSourceTokens,
    intAsBigInt: true,
    // JSON has no place for what `!!set`, `!!binary` or `!!timestamp` would make.
    resolveKnownTags: false,
    prettyErrors: false,
    logLevel: 'error',
  })
  for (const document of documents) {
    const pasted = pasteFault(text, document)
    const [first] = document.errors
    const advice = first && quotingAdvice(text, first)
    if (advice) first.message += `. ${advice}`
    if (pasted) document.errors.unshift(pasted)
    for (const { code, pos } of document.warnings) {
      if (code !== 'TAG_RESOLVE_FAILED') continue
      const message = `YAML takes ${text.slice(...pos)} for a tag, and would drop it. Write the value in quotes`
      document.errors.push(new YAMLParseError(pos, code, message))
    }
    visit(document, {
      Scalar(role, scalar) {
        const fault = normalizeNumber(scalar, role === 'key')
        const [from = 0, to = 0] = scalar.range ?? []
        if (fault) document.errors.push(new YAMLParseError([from, to], 'BAD_SCALAR_START', fault))
      },
    })
  }
  return documents
}

/** Gives a number the form that JSON would, or says why it has none. */
function normalizeNumber(scalar: Scalar, isKey: boolean): string | undefined {
  const { value, source = '' } = scalar
  if (typeof value !== 'number' && typeof value !== 'bigint') return undefined
  if (isKey) scalar.value = source
  else if (typeof value === 'number' && !Number.isFinite(value))
    return `${source} is not a number that JSON can hold. Write "${source}" in quotes for text`
  else if (LOOKS_LIKE_A_CODE.test(source))
    return `YAML would read ${source} as ${value}. Write "${source}" in quotes for text, or ${value} for the number`
  else {
    const digits = typeof value === 'bigint' ? String(value) : digitsOf(source)
    try {
      if (digits !== undefined) scalar.value = wholeNumber(digits)
    } catch (error) {
      if (!(error instanceof NumberTooLargeError)) throw error
      return error.message
    }
  }
  return undefined
}

function valuesOf(text: string, most = Number.POSITIVE_INFINITY): unknown[] {
  const lineCounter = new LineCounter()
  return readYamlDocuments(text, lineCounter).map((document, index) => {
    const start = document.range?.[0] ?? 0
    const [error] =
      index < most ? document.errors : [new YAMLParseError([start, start], 'MULTIPLE_DOCS', 'A second document begins')]
    if (!error) return document.toJS()
    const { line, col } = lineCounter.linePos(error.pos[0])
    throw new YAMLParseError(error.pos, error.code, `${error.message}, at line ${line}, column ${col}`)
  })
}

/** Reads YAML or JSON. Throws an error that names the line and column. */
export function parseDocumentText(text: string): unknown {
  return valuesOf(text, 1)[0] ?? null
}

/** `pinned` are the documents that an export's pins stand for. */
export type AgentBundle = { agents: unknown[]; pinned: { revision: number; document: unknown }[] }

/** What one YAML document holds under `pinned`. The server checks its shape. */
export const pinnedIn = (value: unknown) =>
  (isObject(value) && Array.isArray(value.pinned) ? value.pinned.filter(isObject) : []) as AgentBundle['pinned']

/** A file holds one agent, a list, an export (`{ agents: [...] }`), or several of these apart by `---`. */
export function parseAgentBundle(text: string): AgentBundle & { isExport: boolean; exports: unknown[] } {
  const values = valuesOf(text)
  const listIn = (value: unknown) => (isObject(value) && Array.isArray(value.agents) ? value.agents : undefined)
  return {
    agents: values.flatMap((value) => listIn(value) ?? value ?? []),
    pinned: values.flatMap(pinnedIn),
    isExport: values.some(listIn),
    exports: values.filter(listIn),
  }
}

export const parseAgentFile = (text: string) => parseAgentBundle(text).agents

export function documentToYaml(document: unknown): string {
  return stringify(document, { lineWidth: 0, aliasDuplicateObjects: false })
}
