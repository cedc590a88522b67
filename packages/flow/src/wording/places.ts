import { commonSettings } from '../document/step-settings.ts'
import { formatPath, isObject, own, type Path, valueAt } from '../json.ts'
import { TOOL_KINDS, TOOL_TITLE_SETTINGS } from '../tools/index.ts'
import { LABELS, MEMBERS, NAMED_SETTINGS, VALUES } from './labels.ts'

const SEPARATOR = ' › '

/** `tokenUrl` reads "Token URL", and `timeoutMs` "Timeout". */
function inWords(key: string): string {
  if (!/^[a-z][a-zA-Z]*$/.test(key)) return key
  const words = key
    .replace(/(Ms|Usd)$/, '')
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/\b(url|id|api)\b/g, (letters) => letters.toUpperCase())
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** The title of a tool, an arm or a step. It may be any part of a document that has errors. */
function titleOf(member: unknown, list: string): string | undefined {
  if (!isObject(member)) return undefined
  const declared = list === 'tools' ? own<{ title: object }>(TOOL_KINDS, String(member.kind))?.title : undefined
  const named = ['name', ...TOOL_TITLE_SETTINGS].map((key) => member[key]).find((value) => value != null)
  const title = declared && 'text' in declared ? declared.text : named
  return (typeof title === 'string' && title) || undefined
}

/**
 * A path as the labels that a person sees: `tools[2].approval.if.right` reads "Tool refund › Approval › Ask only if ›
 * Compared with". `holder` is the step or document that the path starts in. Without it, tools and arms are numbered.
 */
export function describePath(path: Path, holder?: unknown): string {
  const labels: string[] = []
  for (let i = 0; i < path.length; i++) {
    const [key = '', next] = path.slice(i)
    if (typeof key === 'number') {
      labels.push(`Item ${key + 1}`)
      continue
    }
    const member = own(MEMBERS, key)
    if (member && typeof next === 'number') {
      i++
      labels.push(`${member} ${titleOf(valueAt(holder, path.slice(0, i + 1)), key) ?? next + 1}`)
      continue
    }
    // What every step has is called the same in each kind.
    const kind = Object.hasOwn(commonSettings, key) ? undefined : valueAt(holder, ['kind'])
    const before = path.slice(0, i).findLast((one) => typeof one === 'string') ?? kind
    labels.push(own(LABELS, `${before}.${key}`) ?? own(LABELS, key) ?? inWords(key))
    if (next === undefined) break
    if (VALUES.includes(key)) {
      labels.push(formatPath(path.slice(i + 1)))
      break
    }
    if (NAMED_SETTINGS.includes(key)) labels.push(String(path[++i]))
  }
  return labels.filter(Boolean).join(SEPARATOR) || inWords(String(path.at(-1) ?? ''))
}

/** The reverse of `formatPath`, near enough to choose labels by. */
const pathOfField = (field: string): Path =>
  [...field.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([key, index]) => (index ? Number(index) : key))

type Placed = { agent?: string; step?: string; field?: string; place?: string; message: string }

/** Where a problem is within its step, document or request, in labels. Empty if its message begins with that. */
export function placeOfProblem({ field, place, message }: Placed): string {
  if (!field) return ''
  return place ?? (message.startsWith(`${field} `) ? '' : describePath(pathOfField(field)))
}

/** One line for a person. `describeProblem` gives the one for a terminal, with the keys of the file. */
export function problemInWords(problem: Placed): string {
  const { agent, step, message } = problem
  const place = placeOfProblem(problem)
  const whole = [agent, step, place].filter(Boolean).join(SEPARATOR)
  if (place && message.startsWith('Must ')) return `${whole} must ${message.slice('Must '.length)}`
  return whole ? `${whole}: ${message}` : message
}
