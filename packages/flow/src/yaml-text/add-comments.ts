import { CST, isMap, isNode, isSeq, Lexer, LineCounter } from 'yaml'
import { readYamlDocuments } from '../document/yaml.ts'
import { indentOf, plainLines, spaces } from './lines.ts'
import { commentsInYaml, rewriteYaml } from './rewrite.ts'

/** By its path, the line from 0 on which each key and each member of a list begins, in the order of the text. */
function linesByPath(text: string): Map<string, number> {
  const counter = new LineCounter()
  const found = new Map<string, number>()
  function walk(node: unknown, at: string) {
    const members = isMap(node)
      ? node.items.map(({ key, value }) => [String(key), key, value])
      : isSeq(node)
        ? node.items.map((item, i) => [i, item, item])
        : []
    for (const [name, start, value] of members) {
      const path = `${at}/${name}`
      if (isNode(start) && start.range) found.set(path, counter.linePos(start.range[0]).line - 1)
      walk(value, path)
    }
  }
  walk(readYamlDocuments(text, counter)[0]?.contents, '')
  return found
}

function* placedComments(text: string) {
  let [line, isScalar] = [0, false]
  for (const token of new Lexer().lex(text)) {
    if (token.startsWith('#') && !isScalar) yield { comment: token.trimEnd(), line }
    isScalar = token === CST.SCALAR
    line += token.split('\n').length - 1
  }
}

/**
 * For two texts that say `document`, however differently they are indented: `text`, with the comments that only `other`
 * has, each at the setting that it stood at.
 */
export function withCommentsOf(written: string, otherWritten: string, document: unknown): string {
  const [text, other] = [plainLines(written), plainLines(otherWritten)]
  const added = [...placedComments(other)]
  for (const known of commentsInYaml(text)) {
    const at = added.findIndex(({ comment }) => comment === known)
    if (at >= 0) added.splice(at, 1)
  }
  if (added.length === 0) return written
  const [lines, otherLines] = [text.split('\n'), other.split('\n')]
  const [targets, sources] = [linesByPath(text), [...linesByPath(other)]]
  const above = lines.map(() => '')
  for (const { comment, line } of added) {
    const [path] = sources.find(([, start]) => start >= line) ?? []
    const target = targets.get(path ?? '') ?? lines.length - 1
    const code = otherLines[line]?.trimEnd().slice(0, -comment.length).trim()
    if (code && code === lines[target]?.trim()) lines[target] += ` ${comment}`
    else above[target] += `${spaces(indentOf(lines[target] ?? ''))}${comment}\n`
  }
  return rewriteYaml(lines.map((line, i) => above[i] + line).join('\n'), document)
}
