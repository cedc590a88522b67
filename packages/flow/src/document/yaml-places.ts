// Where a problem stands in the text of an agent.
import { type Document, isMap, isNode, isScalar, visit } from 'yaml'
import type { Problem } from '../compile/problem.ts'
import { type Path, valueAt } from '../json.ts'
import { parseText } from '../references/parse.ts'

type Range = readonly [from: number, to: number]

/** The paths of the steps of this name, at every depth of a document that may be broken. */
function stepsNamed(name: string, holder: unknown, at: Path = []): Path[] {
  const steps = valueAt(holder, ['steps'])
  return (Array.isArray(steps) ? steps : []).flatMap((step, index) => {
    const path = [...at, 'steps', index]
    return [...(valueAt(step, ['name']) === name ? [path] : []), ...stepsNamed(name, step, path)]
  })
}

/** From the top of the document, where a problem's own path starts within its step. */
export function pathOfProblem({ step, path = [], code }: Problem, raw: unknown): Path {
  const named = step === undefined ? [] : stepsNamed(step, raw)
  return [...(named.at(code === 'duplicate-step' ? -1 : 0) ?? []), ...path]
}

/** The reference itself if there is one, else the setting's key, else the nearest thing around it that is written. */
export function rangeInYaml(document: Document, text: string, path: Path, inValue?: Range): Range {
  const node = document.getIn(path, true)
  if (inValue && isScalar(node) && node.range) {
    const [from, to] = node.range
    const reference = String(node.value).slice(...inValue)
    const found = text.slice(from, to).indexOf(reference)
    return found < 0 ? [from, to] : [from + found, from + found + reference.length]
  }
  for (let length = path.length; length > 0; length--) {
    const parent = document.getIn(path.slice(0, length - 1), true)
    const key = isMap(parent)
      ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path[length - 1])?.key
      : document.getIn(path.slice(0, length), true)
    if (isNode(key) && key.range) return firstLineOf(text, key.range[0], key.range[1])
  }
  const [from = 0, to = 0] = document.contents?.range ?? []
  return firstLineOf(text, from, to)
}

const firstLineOf = (text: string, from: number, to: number): Range => [from, from + text.slice(from, to).search(/$/m)]

/** Where a value such as `Order #<<input.id>>` ends early, since YAML takes its rest for a comment. */
export function valuesCutByComments(document: Document): number[] {
  const ends: number[] = []
  visit(document, {
    Scalar(_, { type, comment, range }) {
      // A comment that is meant as one begins with a space.
      if (type !== 'PLAIN' || !range || !comment || /^\s/.test(comment)) return
      if (parseText(comment).parts.some((part) => typeof part !== 'string')) ends.push(range[1])
    },
  })
  return ends
}
