import { resolve } from 'node:path'
import { connectionsIn, isEqual, isObject, type JsonObject, type Path, readDocument, valueAt } from '@skein/flow'
import { describeItem, type Item, type PartName } from '@skein/server/bundle'
import { type Finding, invalid, warningOn } from '../project/findings.ts'
import { readText } from '../project/read-text.ts'
import type { AgentSource } from '../project/sources.ts'
import { documentFileOf } from './document-file.ts'
import { fileNameOf, idOf, type PartFile, pinnedKey } from './file-names.ts'
import type { Gathered } from './gather.ts'
import { locateInCases, readCases, readSettings } from './read-files.ts'

export type PartKind = Exclude<Item['kind'], 'agent'>

/** A trigger, a dataset, a gate or a connection. `settings` are as its `PUT` takes them. */
export type Part = Item & { kind: PartKind; file: string; settings: JsonObject; locate(path: Path): string }

export const PART_KINDS: Record<PartName, PartKind> = {
  triggers: 'trigger',
  datasets: 'dataset',
  gates: 'gate',
  connections: 'connection',
}

/** One of a bundle's triggers, datasets, gates or connections, as its name and its settings. */
export function splitItem(kind: PartKind, item: object) {
  const { agent, name, ...settings } = item as JsonObject
  const key = kind === 'connection' ? { name: String(name) } : { agent: String(agent), name: String(name ?? agent) }
  return { kind, ...key, settings }
}

export const joinItem = ({ kind, agent, name, settings }: Part) => ({
  ...(kind !== 'connection' && { agent }),
  ...(kind !== 'gate' && { name }),
  ...settings,
})

/** `field` is a path as the server writes it, such as `cases[3].input.text`. */
export function findingAt(part: Part, { field, message, ...said }: Omit<Finding, 'at'> & { field: string }): Finding {
  const path = [...field.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([key, index]) => (index ? Number(index) : key))
  const shown = field.replace(/^cases\[\d+\]\.?/, '')
  return { ...said, at: part.locate(path), message: shown ? `${shown}: ${message}` : message }
}

function partsOfExport({ file, exported }: AgentSource, findings: Finding[]): Part[] {
  if (!exported) return []
  const { value, locate } = exported.written
  const listAt = (key: string) => [valueAt(value, [key]) ?? []].flat()
  for (const [index, one] of listAt('leftOut').entries()) {
    const message = `${describeItem(one as Item)}: ${valueAt(one, ['message'])}`
    findings.push({ at: locate(['leftOut', index]), severity: 'warning', code: 'left-out', message })
  }
  return Object.entries(PART_KINDS).flatMap(([key, kind]) =>
    listAt(key).flatMap((item, index) => {
      if (isObject(item)) return { ...splitItem(kind, item), file, locate: (path) => locate([key, index, ...path]) }
      findings.push(invalid(locate([key, index]), `Expected the settings of a ${kind}`))
      return []
    }),
  )
}

const IN_THE_NAME = "The file's name says whose it is, and what it is called"
const CREDENTIAL = "Keep credentials out of this file, and give them on the agent's Triggers tab of each installation"

/** Keys that a bundle takes and a file does not, each with the reason. */
const FOREIGN_KEYS = {
  agent: IN_THE_NAME,
  name: IN_THE_NAME,
  cases: 'Cases go in a file that ends in .cases.jsonl',
  secret: CREDENTIAL,
  sensitive: CREDENTIAL,
}

function readOwnSettings({ file }: PartFile, findings: Finding[]) {
  const written = readSettings(file, findings)
  if (!written) return undefined
  const foreign = Object.entries(FOREIGN_KEYS).filter(([key]) => Object.hasOwn(written.value, key))
  findings.push(...foreign.map(([key, reason]) => invalid(written.locate([key]), `${key}: ${reason}`)))
  return foreign.length === 0 ? written : undefined
}

/** A dataset is its file of cases, with one of settings if it has any. */
function readDataset(casesFile: PartFile, settingsFile: PartFile | undefined, findings: Finding[]): Part | undefined {
  const { agent, name, file } = casesFile
  const [cases, written] = [readCases(file, findings), settingsFile && readOwnSettings(settingsFile, findings)]
  if (!cases || (settingsFile && !written)) return undefined
  // A server keeps its own scorers if it is sent none.
  const settings = {
    scorers: [],
    ...written?.value,
    cases: cases.map(({ value }) => (isObject(value) ? { expected: {}, ...value } : value)),
  }
  const locate = ([key, ...path]: Path) =>
    key === 'cases' || key === undefined || !written ? locateInCases(file, cases, path) : written.locate([key, ...path])
  return { kind: 'dataset', agent, name, file, settings, locate }
}

function readPart(partFile: PartFile, others: PartFile[], findings: Finding[]): Part | undefined {
  const { kind, agent, name, file } = partFile
  const sibling = (of: PartFile['kind']) => others.find((one) => idOf(one) === idOf({ ...partFile, kind: of }))
  if (kind === 'cases') return readDataset(partFile, sibling('dataset'), findings)
  if (kind === 'dataset' && !sibling('cases')) {
    findings.push(invalid(`${file}:1:1`, `Its cases are missing: ${fileNameOf({ ...partFile, kind: 'cases' })}`))
  }
  if (kind === 'dataset' || kind === 'pinned') return undefined
  const written = readOwnSettings(partFile, findings)
  if (!written) return undefined
  const documentFile = documentFileOf(partFile)
  try {
    const settings = documentFile ? { ...written.value, document: readText(documentFile) } : written.value
    return { kind, agent, name, file, settings, locate: written.locate }
  } catch (error) {
    findings.push(invalid(written.locate(['document']), (error as Error).message))
    return undefined
  }
}

/** Exports that share a sub-agent or a connection each hold it, and so may two folders. */
function distinct(parts: Part[], findings: Finding[]): Part[] {
  const firsts = new Map<string, Part>()
  for (const part of parts) {
    const first = firsts.get(idOf(part))
    if (!first) firsts.set(idOf(part), part)
    else if (!isEqual(first.settings, part.settings)) {
      findings.push(invalid(part.locate([]), `${first.file} has ${describeItem(part)} too, and they differ`))
    }
  }
  return [...firsts.values()]
}

function whyUnused({ kind, agent, name }: PartFile): string {
  if (kind === 'pinned') return `No agent pins ${agent} ${name}`
  return kind === 'connection' ? `No agent uses ${name}` : `The agent ${agent} is not sent from a file beside it`
}

/** What belongs to the gathered agents, and the connections that they use. */
export function readParts({ given, called, pinned, surroundings }: Gathered): { parts: Part[]; findings: Finding[] } {
  const findings: Finding[] = []
  const seen = new Set(pinned.map(({ file }) => resolve(file)))
  function read(files: PartFile[]): Part[] {
    const fresh = files.filter(({ file }) => !seen.has(resolve(file)))
    for (const { file } of fresh) seen.add(resolve(file))
    return fresh.flatMap((one) => readPart(one, fresh, findings) ?? [])
  }

  const agents = [...given.sources, ...called]
  const exports = new Map(agents.map((source) => [source.exported, source]))
  const parts = [
    ...[...exports.values()].flatMap((source) => partsOfExport(source, findings)),
    ...agents.flatMap(({ file, slug }) =>
      read(surroundings.beside(file, ({ kind, agent }) => agent === slug && kind !== 'pinned')),
    ),
  ]
  const users = [
    ...[...agents, ...pinned].flatMap(({ file, raw, exported }) =>
      exported ? [] : connectionsIn(readDocument(raw).document).map(({ name }) => ({ file, name })),
    ),
    ...parts.flatMap(({ file, settings: { connection: name } }) => (typeof name === 'string' ? { file, name } : [])),
  ]
  for (const { file, name } of users) parts.push(...read(surroundings.shared({ kind: 'connection', name }, file)))

  const misnamed = agents.flatMap((source) => surroundings.misnamedBeside(source))
  findings.push(...misnamed.filter(({ at }) => !given.findings.some((one) => one.at === at)))
  const pins = new Set(pinned.map(({ slug, revision }) => idOf(pinnedKey(slug, revision))))
  for (const one of given.partFiles.filter((one) => !seen.has(resolve(one.file)) && !pins.has(idOf(one)))) {
    findings.push(warningOn(one.file, 'unused-file', `${whyUnused(one)}, so this file is not sent`))
  }
  return { parts: distinct(parts, findings), findings }
}
