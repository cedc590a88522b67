// Takes the text of one agent out of a file, and puts it into one.
import { type Document, isMap } from 'yaml'
import type { AgentDocument } from '../document/agent.ts'
import { documentToYaml, readYamlDocuments } from '../document/yaml.ts'
import { isObject, type Json, type Path, valueAt } from '../json.ts'
import { type Entry, innerEntries, isBlockCollection, rootEntries } from './entries.ts'
import { indentOf, isBlank, isComment, linesOf, plainLines, shifted, spaces, splitGap } from './lines.ts'
import { rewriteYaml } from './rewrite.ts'
import { Source } from './source.ts'
import { stepsByName } from './written-steps.ts'

/** An agent's text, or with `revision` that of a pinned document. */
export type AgentText = { agent: string; revision?: number; text: string }

type Written = ReturnType<typeof rootEntries>

/** A document without `%YAML`, `---` and `...`, which have no place within another. */
const withoutMarkers = (text: string) => text.replace(/^(?:%.*\n|(?:---|\.\.\.)(?:[ \t]*\n|[ \t]+))/gm, '')

/** A member of a list, as a document of its own. Comments that are indented under its dash are its own too. */
function memberText(text: string, { entries, tail }: Written, index: number): string | undefined {
  const entry = entries[index]
  if (!entry || !isBlockCollection(entry.node)) return undefined
  const ownLines = (lines: string) => {
    const all = linesOf(lines)
    const others = all.findIndex((line) => !isBlank(line) && indentOf(line) <= entry.column)
    return all.slice(0, others < 0 ? undefined : others).join('')
  }
  const lead = entry.loose + entry.above
  const next = entries[index + 1]
  const below = ownLines(next ? next.loose + next.above : tail).replace(/\s+$/, '\n')
  const above = index === 0 ? splitGap(lead)[1] : lead.slice(ownLines(lead).length)
  const body = spaces(entry.column + 1) + text.slice(entry.afterMark, entry.end) + (isBlank(below) ? '' : below)
  const column = innerEntries(text, entry, entry.node).entries[0]?.column ?? 0
  return shifted(above, -entry.column) + splitGap(shifted(body, -column))[1]
}

function entriesUnder(text: string, entry: Entry | undefined): Written | undefined {
  return entry && isBlockCollection(entry.node) ? innerEntries(text, entry, entry.node) : undefined
}

const entryOf = (written: Written | undefined, name: string) => written?.entries.find(({ key }) => String(key) === name)

/** The list `agents`, with the comments below it, of which some may be its last member's. */
function agentsIn(text: string, root: Written): Written | undefined {
  const entry = entryOf(root, 'agents')
  const list = entriesUnder(text, entry)
  const next = entry && root.entries[root.entries.indexOf(entry) + 1]
  return list && { ...list, tail: list.tail + (next ? next.loose + next.above : root.tail) }
}

/** The map that stands under a key, as a document of its own. */
function valueText(text: string, entry: Entry | undefined): string | undefined {
  const inner = entriesUnder(text, entry)
  return inner && entry && shifted(text.slice(inner.from, entry.end), -(inner.entries[0]?.column ?? 0))
}

function textsInDocument(text: string, document: Document): AgentText[] {
  const value: unknown = document.toJS()
  if (!isBlockCollection(document.contents)) {
    // JSON has nothing to keep.
    const isYaml = isObject(value) && typeof value.slug === 'string' && linesOf(text).some(isComment)
    return isYaml ? [{ agent: String(value.slug), text }] : []
  }
  const root = rootEntries(text, document.contents)
  const found: AgentText[] = []
  function add(path: Path, written: string | undefined, revision?: Json) {
    const agent = valueAt(value, [...path, 'slug'])
    if (typeof agent !== 'string' || written === undefined) return
    found.push({ agent, ...(typeof revision === 'number' && { revision }), text: written })
  }
  const listPath = Array.isArray(value) ? [] : Array.isArray(valueAt(value, ['agents'])) ? ['agents'] : undefined
  if (!listPath) add([], text)
  else {
    const list = Array.isArray(value) ? root : agentsIn(text, root)
    list?.entries.forEach((_, i) => void add([...listPath, i], memberText(text, list, i)))
  }
  entriesUnder(text, entryOf(root, 'pinned'))?.entries.forEach((pin, i) => {
    const written = valueText(text, entryOf(entriesUnder(text, pin), 'document'))
    add(['pinned', i, 'document'], written, valueAt(value, ['pinned', i, 'revision']) ?? null)
  })
  return found
}

/** The text of each agent in a file that `parseAgentBundle` reads, with plain line ends. */
export function agentTextsIn(file: string): AgentText[] {
  const whole = plainLines(file)
  const documents = readYamlDocuments(whole, undefined, true)
  if (documents.some(({ errors }) => errors.length > 0)) return []
  if (documents.length === 1) return textsInDocument(whole, documents[0] as Document)
  const starts = documents.map((_, i) => documents[i - 1]?.range?.[2] ?? 0)
  return starts.flatMap((start, i) => agentTextsIn(whole.slice(start, starts[i + 1]).replace(/^---[ \t]*\n/, '')))
}

/** `text` as a member of a list whose dashes stand at `column`. */
function asMember(text: string, column: number): string {
  const lines = linesOf(withoutMarkers(text))
  const first = lines.findIndex((line) => !isBlank(line) && !isComment(line))
  const body = shifted(lines.slice(first).join(''), column + 2)
  return `${shifted(lines.slice(0, first).join(''), column)}${spaces(column)}- ${body.slice(column + 2)}`
}

type Bundled = { agents: unknown[]; pinned?: { revision: number; document: unknown }[]; yaml?: AgentText[] }

/** A map whose `document` is written as `text`. */
export const underDocument = (text: string) => `document:\n${shifted(withoutMarkers(text), 2)}`

/** An export as one YAML file, in which each agent has its comments. */
export function bundleToYaml({ yaml = [], ...bundle }: Bundled): string {
  if (yaml.length === 0) return documentToYaml(bundle)
  const { agents, pinned = [], ...rest } = bundle
  const texts = new Map(yaml.map(({ agent, revision, text }) => [`${agent} ${revision}`, text]))
  const textOf = (document: unknown, revision?: number) =>
    texts.get(`${valueAt(document, ['slug'])} ${revision}`) ?? documentToYaml(document)
  const pins = pinned.map(
    ({ revision, document }) => `  - revision: ${revision}\n${shifted(underDocument(textOf(document, revision)), 4)}`,
  )
  const parts = [
    `agents:\n${agents.map((document) => asMember(textOf(document), 2)).join('')}`,
    pins.length > 0 ? `pinned:\n${pins.join('')}` : '',
    Object.keys(rest).length > 0 ? documentToYaml(rest) : '',
  ]
  return rewriteYaml(parts.join(''), bundle)
}

/** The text of a new agent whose steps were taken from the one that `from` says, with those steps' comments. */
export function yamlOfExtracted(agent: AgentDocument, from: string): string {
  const text = plainLines(from)
  const [document] = readYamlDocuments(text, undefined, true)
  if (!document || !isMap(document.contents) || document.contents.flow) return documentToYaml(agent)
  const source = new Source(text, document, { quotesAll: false })
  const written = stepsByName(source, rootEntries(text, document.contents).entries, document.toJS())
  const steps = (agent.steps ?? []).flatMap(({ name }) => {
    const place = written.get(name)
    if (!place || !('entry' in place)) return []
    const { above, column, start, end } = place.entry
    return shifted(above + spaces(column) + text.slice(start, end), 2 - column)
  })
  const outline = documentToYaml({ ...agent, steps: [] })
  return rewriteYaml(
    outline.replace(/^steps: \[\]\n/m, () => `steps:\n${steps.join('')}`),
    agent,
  )
}
