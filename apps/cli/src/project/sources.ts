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
  rangeInYaml,
  readYamlDocuments,
  valueAt,
} from '@skein/flow'
import { LineCounter } from 'yaml'
import { CONFIG_NAME, type Config } from './config.ts'
import { readText } from './read-text.ts'

/** A problem at a place in a file. */
export type Finding = { at: string; severity: Problem['severity']; code: string; message: string }

/** One agent in a file. */
export type AgentSource = {
  file: string
  slug: string
  raw: unknown
  /** The export that holds it, if one does. */
  exported?: AgentBundle
  locate(problem: Problem): string
}

export type Loaded = { sources: AgentSource[]; findings: Finding[] }

export const isPinnedCopy = ({ raw, exported }: AgentSource) => exported !== undefined && isOnlyPinned(exported, raw)

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.') || entry.name === 'node_modules' || entry.name === CONFIG_NAME) return []
    const path = join(folder, entry.name)
    return entry.isDirectory() ? filesIn(path) : /\.(ya?ml|json)$/i.test(entry.name) ? [path] : []
  })
}

/** A file that was named must be an agent. In a folder, files that are plainly something else are passed over. */
export function loadSources(paths: string[], { documents }: Config): Loaded {
  const descriptions = new Set(documents.values())
  const loaded = new Map<string, Loaded>()
  for (const path of paths) {
    if (!existsSync(path)) throw new Error(`There is no file or folder ${path}`)
    const isFolder = statSync(path).isDirectory()
    for (const file of isFolder ? filesIn(path).sort() : basename(path) === CONFIG_NAME ? [] : [path]) {
      if (isFolder && descriptions.has(resolve(file))) continue
      const { sources, findings } = loadFile(file)
      const agents = sources.filter(({ raw }) => !isFolder || (isObject(raw) && ('slug' in raw || 'format' in raw)))
      if (!isFolder && sources.length + findings.length === 0)
        findings.push(invalid(`${file}:1:1`, 'The file is empty'))
      loaded.set(resolve(file), { sources: agents, findings })
    }
  }
  const all = [...loaded.values()]
  return { sources: all.flatMap(({ sources }) => sources), findings: all.flatMap(({ findings }) => findings) }
}

const invalid = (at: string, message: string): Finding => ({ at, severity: 'error', code: 'invalid-document', message })

function placeOf(file: string, lineCounter: LineCounter, offset: number): string {
  const { line, col } = lineCounter.linePos(offset)
  return `${file}:${line}:${col}`
}

/** Where a setting stands in a file of one document. */
export function locateIn(file: string, path: Path): string {
  const [text, lineCounter] = [readText(file), new LineCounter()]
  const [document] = readYamlDocuments(text, lineCounter)
  return placeOf(file, lineCounter, document ? rangeInYaml(document, text, path)[0] : 0)
}

function loadFile(file: string): Loaded {
  const { sources, findings }: Loaded = { sources: [], findings: [] }
  const lineCounter = new LineCounter()
  const at = (offset: number) => placeOf(file, lineCounter, offset)
  try {
    const text = readText(file)
    for (const document of readYamlDocuments(text, lineCounter)) {
      const [error] = document.errors
      if (error) findings.push(invalid(at(error.pos[0]), error.message))
      const value: unknown = error ? null : document.toJS()
      const exported =
        isObject(value) && Array.isArray(value.agents) ? { agents: value.agents, pinned: pinnedIn(value) } : undefined
      for (const path of agentPathsIn(value)) {
        const raw = valueAt(value, path)
        const slug = isObject(raw) ? String(raw.slug ?? '') : ''
        sources.push({
          file,
          slug,
          raw,
          exported,
          locate: (problem) =>
            at(rangeInYaml(document, text, [...path, ...pathOfProblem(problem, raw)], problem.range)[0]),
        })
      }
    }
  } catch (error) {
    findings.push(invalid(`${file}:1:1`, (error as Error).message))
  }
  return { sources, findings }
}

/** A document is one agent, a list of them, or `{ agents: [...] }` as the studio exports. */
function agentPathsIn(value: unknown): Path[] {
  if (Array.isArray(value)) return value.map((_, i) => [i])
  if (isObject(value) && Array.isArray(value.agents)) return value.agents.map((_, i) => ['agents', i])
  return value === null ? [] : [[]]
}

export function findingOf(source: AgentSource, problem: Problem): Finding {
  const { severity, code, step, field, message } = problem
  const place = [step && `step ${step}`, field].filter(Boolean).join(', ')
  return { at: source.locate(problem), severity, code, message: place ? `${place}: ${message}` : message }
}

export const formatFinding = ({ at, severity, code, message }: Finding) => `${at}: ${severity} ${code}: ${message}`
export const hasErrors = (findings: Finding[]) => findings.some(({ severity }) => severity === 'error')
