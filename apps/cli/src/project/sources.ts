import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import {
  type AgentBundle,
  isObject,
  isOnlyPinned,
  type Path,
  type Problem,
  pathOfProblem,
  pinnedIn,
  valueAt,
} from '@skein/flow'
import { documentFileOf } from '../folder/document-file.ts'
import { type PartFile, partFileOf } from '../folder/file-names.ts'
import { misnamedPart } from '../folder/misnamed.ts'
import { CONFIG_NAME, type Config } from './config.ts'
import { type Finding, invalid } from './findings.ts'
import { readYamlFile, type YamlDocument } from './yaml-file.ts'

/** One agent in a file. */
export type AgentSource = {
  file: string
  slug: string
  raw: unknown
  /** The export that holds it, if one does. */
  exported?: AgentBundle & { written: YamlDocument }
  locate(problem: Problem): string
}

/** `partFiles` hold what belongs to agents: their triggers, datasets, gates, pinned revisions and connections. */
export type Loaded = { sources: AgentSource[]; partFiles: PartFile[]; findings: Finding[] }

export const isPinnedCopy = ({ raw, exported }: AgentSource) => exported !== undefined && isOnlyPinned(exported, raw)

const looksLikeAgent = ({ raw }: AgentSource) => isObject(raw) && ('slug' in raw || 'format' in raw)

function entriesOf(folder: string, isOptional: boolean) {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch (error) {
    if (isOptional) return []
    throw error
  }
}

/** With `isOptional`, a folder that is missing or closed counts as empty. */
export function filesIn(folder: string, { isDeep = true, isOptional = false } = {}): string[] {
  const files = entriesOf(folder, isOptional).flatMap((entry) => {
    if (entry.name.startsWith('.') || entry.name === 'node_modules' || entry.name === CONFIG_NAME) return []
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return isDeep ? filesIn(path, { isOptional }) : []
    return /\.(ya?ml|jsonl?)$/i.test(entry.name) ? [path] : []
  })
  return files.sort()
}

/** A file that was named must be an agent or a part. In a folder, files that are plainly something else are passed over. */
export function loadSources(paths: string[], { documents }: Config, { isOptional = false } = {}): Loaded {
  const loaded = new Map<string, Loaded>()
  const descriptions = new Set(documents.values())
  for (const path of paths) {
    if (!isOptional && !existsSync(path)) throw new Error(`There is no file or folder ${path}`)
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
      if (basename(path) !== CONFIG_NAME) loaded.set(resolve(path), loadFile(path, { isNamed: true }))
      continue
    }
    for (const file of filesIn(path, { isOptional })) {
      if (!descriptions.has(resolve(file))) loaded.set(resolve(file), loadFile(file))
    }
  }
  for (const { partFiles } of [...loaded.values()]) {
    for (const file of partFiles.flatMap((one) => documentFileOf(one) ?? [])) loaded.delete(resolve(file))
  }
  const all = [...loaded.values()]
  return {
    sources: all.flatMap(({ sources }) => sources),
    partFiles: all.flatMap(({ partFiles }) => partFiles),
    findings: all.flatMap(({ findings }) => findings),
  }
}

/** A file that holds an agent is one, whatever it is called. A part's own faults are found when it is read. */
export function loadFile(file: string, { isNamed = false } = {}): Loaded {
  const partFile = partFileOf(file)
  const isOfLines = /\.jsonl$/i.test(file) && (partFile !== undefined || !isNamed)
  const { documents, findings } = isOfLines ? { documents: [], findings: [] } : readYamlFile(file)
  const found = documents.flatMap((document) => agentsIn(file, document))
  const agents = found.filter(looksLikeAgent)
  if (agents.length === 0 && partFile) return { sources: [], partFiles: [partFile], findings: [] }
  const misnamed = agents.length === 0 && misnamedPart(file, documents[0]?.value)
  if (misnamed)
    return { sources: [], partFiles: [], findings: [isNamed ? { ...misnamed, severity: 'error' } : misnamed] }
  if (isNamed && found.length + findings.length === 0) findings.push(invalid(`${file}:1:1`, 'The file is empty'))
  return { sources: isNamed ? found : agents, partFiles: [], findings }
}

/** The agent at `path` in a document. */
export function sourceAt(file: string, { value, locate }: YamlDocument, path: Path): AgentSource {
  const raw = valueAt(value, path)
  return {
    file,
    slug: isObject(raw) ? String(raw.slug ?? '') : '',
    raw,
    locate: (problem) => locate([...path, ...pathOfProblem(problem, raw)], problem.range),
  }
}

/** A document is one agent, a list of them, or `{ agents: [...] }` as the studio exports. */
function agentsIn(file: string, written: YamlDocument): AgentSource[] {
  const { value } = written
  if (Array.isArray(value)) return value.map((_, index) => sourceAt(file, written, [index]))
  if (!isObject(value) || !Array.isArray(value.agents)) return value === null ? [] : [sourceAt(file, written, [])]
  const exported = { agents: value.agents, pinned: pinnedIn(value), written }
  return value.agents.map((_, index) => ({ ...sourceAt(file, written, ['agents', index]), exported }))
}

export function findingOf(source: AgentSource, problem: Problem): Finding {
  const { severity, code, step, field, message } = problem
  const place = [step && `step ${step}`, field].filter(Boolean).join(', ')
  return { at: source.locate(problem), severity, code, message: place ? `${place}: ${message}` : message }
}
