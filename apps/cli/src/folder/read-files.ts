// Each function adds what is wrong with its file to `findings`, and then gives nothing.
import {
  isObject,
  type Json,
  type JsonObject,
  NumberTooLargeError,
  type Path,
  parseJson,
  rangeInYaml,
  readYamlDocuments,
} from '@skein/flow'
import { type Finding, invalid } from '../project/findings.ts'
import { readText } from '../project/read-text.ts'
import { type AgentSource, sourceAt } from '../project/sources.ts'
import { readYamlFile, type YamlDocument } from '../project/yaml-file.ts'
import type { PartFile } from './file-names.ts'

export type PinnedSource = AgentSource & { revision: number }

export function readSettings(file: string, findings: Finding[]): (YamlDocument & { value: JsonObject }) | undefined {
  const read = readYamlFile(file)
  const [first, second] = read.documents.filter(({ value }) => value !== null)
  if (read.findings.length > 0) findings.push(...read.findings)
  else if (!first) findings.push(invalid(`${file}:1:1`, 'The file is empty'))
  else if (second) findings.push(invalid(second.locate([]), 'A second document begins. Give each its own file'))
  else if (!isObject(first.value)) findings.push(invalid(first.locate([]), 'Expected lines such as key: value'))
  else return { ...first, value: first.value }
  return undefined
}

/** The agent stands below `document`, so that nothing takes the file for the agent as it is now. */
export function readPinned({ file, agent, name }: PartFile, findings: Finding[]): PinnedSource | undefined {
  const written = readSettings(file, findings)
  const source = written && sourceAt(file, written, ['document'])
  if (!source) return undefined
  if (source.slug === agent) return { ...source, revision: Number(name.slice(1)) }
  findings.push(invalid(written.locate(['document', 'slug']), `Expected the agent ${agent} below the key document`))
  return undefined
}

/** `line` counts from 1. */
export type CaseLine = { line: number; text: string; value: Json }

const FAULTS_SHOWN = 10

export function readCases(file: string, findings: Finding[]): CaseLine[] | undefined {
  const faults: Finding[] = []
  const cases: CaseLine[] = []
  let lines: string[] = []
  try {
    lines = readText(file).split(/\r\n?|\n/)
  } catch (error) {
    faults.push(invalid(`${file}:1:1`, (error as Error).message))
  }
  for (const [index, text] of lines.entries()) {
    if (faults.length === FAULTS_SHOWN) break
    try {
      if (text.trim()) cases.push({ line: index + 1, text, value: parseJson(text) })
    } catch (error) {
      // The parser's own message may quote the line, which may hold context.
      const message = error instanceof NumberTooLargeError ? error.message : 'Expected one case as JSON on each line'
      const column = Number(/at position (\d+)/.exec(String(error))?.[1] ?? 0) + 1
      faults.push(invalid(`${file}:${index + 1}:${column}`, message))
    }
  }
  findings.push(...faults)
  return faults.length === 0 ? cases : undefined
}

/** `path` starts with the case's index. */
export function locateInCases(file: string, cases: CaseLine[], [index, ...path]: Path): string {
  const { line = 1, text = '' } = cases[Number(index)] ?? {}
  const [document] = readYamlDocuments(text)
  return `${file}:${line}:${document ? rangeInYaml(document, text, path)[0] + 1 : 1}`
}
