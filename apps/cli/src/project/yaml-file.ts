import { type Path, type Problem, rangeInYaml, readYamlDocuments } from '@skein/flow'
import { LineCounter } from 'yaml'
import { type Finding, invalid } from './findings.ts'
import { readText } from './read-text.ts'

/** `locate` gives `file:line:column`. */
export type YamlDocument = { value: unknown; locate(path: Path, range?: Problem['range']): string }

/** The documents of a YAML or JSON file that could be read, and what is wrong with the others. */
export function readYamlFile(file: string): { documents: YamlDocument[]; findings: Finding[] } {
  const documents: YamlDocument[] = []
  const findings: Finding[] = []
  const lineCounter = new LineCounter()
  function at(offset: number): string {
    const { line, col } = lineCounter.linePos(offset)
    return `${file}:${line}:${col}`
  }
  try {
    const text = readText(file)
    for (const document of readYamlDocuments(text, lineCounter)) {
      const [error] = document.errors
      const locate: YamlDocument['locate'] = (path, range) => at(rangeInYaml(document, text, path, range)[0])
      if (error) findings.push(invalid(at(error.pos[0]), error.message))
      else documents.push({ value: document.toJS(), locate })
    }
  } catch (error) {
    findings.push(invalid(`${file}:1:1`, (error as Error).message))
  }
  return { documents, findings }
}

/** Where a setting stands in a file of one document. */
export const locateIn = (file: string, path: Path) => readYamlFile(file).documents[0]?.locate(path) ?? `${file}:1:1`
