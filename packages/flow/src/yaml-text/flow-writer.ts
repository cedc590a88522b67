// Rewrites what stands in brackets or braces.
import { isAlias, isCollection, isMap, isScalar, isSeq, type Node } from 'yaml'
import { isEqual, isObject, type Json } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { type Collection, endOf, type FlowMember, flowMembersOf, type Member, startOf } from './entries.ts'
import { columnAt, commentsBetween, spaces } from './lines.ts'
import { inlineScalar, keyText } from './scalars.ts'
import { type Change, isSameShape, type Source } from './source.ts'

export function newFlow(source: Source, value: Json, inFlow = true): string {
  if (Array.isArray(value)) return `[${value.map((member) => newFlow(source, member)).join(', ')}]`
  if (!isObject(value)) return inlineScalar(value, source.options, inFlow)
  const pairs = Object.entries(value).map(([key, member]) => newPair(source, key, member))
  return pairs.length === 0 ? '{}' : `{${source.padding}${pairs.join(', ')}${source.padding}}`
}

const newPair = (source: Source, key: string, value: Json) =>
  `${keyText(key, source.options, true)}: ${newFlow(source, value)}`

/** A member from its start to its colon or dash, under the key that it has now. */
export function headOf(source: Source, { key, start, afterMark }: Member, name: string | undefined, inFlow: boolean) {
  const { text } = source
  if (!key || name === undefined || source.keyOf(key) === name) {
    if (key) source.noteAnchor(key, name ?? null)
    return text.slice(start, afterMark)
  }
  const renamed = keyText(name, source.options, inFlow, isScalar(key) ? key.type : undefined)
  return renamed + text.slice(endOf(key), afterMark)
}

/** A tag was for the old value. */
export const withoutTag = (between: string) =>
  between.replace(/#[^\n]*|(?<!\S)!\S*[ \t]*/g, (found) => (found.startsWith('#') ? found : ''))

/** A node that is not a block, from its first character to its last. */
export function rewriteInline(source: Source, node: Node, change: Change, inFlow: boolean): string {
  const { before, after } = change
  const old = source.text.slice(startOf(node), endOf(node))
  if (isAlias(node)) return source.isAnchored(node.source, after) ? old : newFlow(source, after, inFlow)
  if (source.canCopy(old, change)) return old
  // `[a: 1]` holds a map that has no braces.
  const hasBrackets = isCollection(node) && node.srcToken?.type === 'flow-collection'
  if (hasBrackets && isSameShape(node, after)) return rewriteFlow(source, node, change)
  if (isScalar(node) && isEqual(before, after)) return old
  if (typeof after === 'object' && after !== null) return newFlow(source, after)
  return inlineScalar(after, source.options, inFlow, isScalar(node) ? node.type : undefined)
}

export function rewriteMember(source: Source, member: FlowMember, change: Change): string {
  const { node, key, afterMark } = member
  const head = headOf(source, member, change.key, true)
  if (!node || startOf(node) === endOf(node)) {
    if (change.after === null && !node?.anchor) return head + source.text.slice(afterMark, member.end)
    return key ? `${head.replace(/:?$/, ':')} ${newFlow(source, change.after)}` : newFlow(source, change.after)
  }
  const between = source.text.slice(afterMark, startOf(node))
  source.forgetAnchor(node)
  const value = rewriteInline(source, node, change, true)
  source.noteAnchor(node, change.after)
  const isKept = value === source.text.slice(startOf(node), endOf(node))
  return head + (isKept ? between : withoutTag(between) || (key ? ' ' : '')) + value
}

function rewriteFlow(source: Source, collection: Collection, change: Change): string {
  const { text } = source
  const { members, besideOpening, beforeClosing, hasLastComma } = flowMembersOf(text, collection)
  const [first, second] = members
  if (!first) return newFlow(source, change.after)
  const planned = source.plan(collection, members, change)
  const isJson = isMap(collection) && isScalar(first.key) && first.key.type === 'QUOTE_DOUBLE'
  const bodies = planned.map(({ old, ...inner }) => {
    if (old) return rewriteMember(source, old, inner)
    if (inner.key === undefined) {
      const style = isScalar(first.node) ? first.node.type : undefined
      return typeof inner.after === 'string'
        ? inlineScalar(inner.after, source.options, true, style)
        : newFlow(source, inner.after)
    }
    return isJson
      ? `${stringifyJson(inner.key)}: ${stringifyJson(inner.after)}`
      : newPair(source, inner.key, inner.after)
  })
  if (planned.length === members.length && planned.every(({ old }, i) => old === members[i])) {
    const gaps = members.map(({ end }, i) => text.slice(end, members[i + 1]?.start ?? endOf(collection)))
    return text.slice(startOf(collection), first.start) + bodies.map((body, i) => body + gaps[i]).join('')
  }
  const spacingOf = ({ before }: FlowMember) =>
    before.includes('\n') ? before.slice(before.lastIndexOf('\n')) : before
  const newLine = `\n${spaces(columnAt(text, first.start))}`
  const usual = second ? spacingOf(second) : first.before.includes('\n') ? newLine : ' '
  let written = (isSeq(collection) ? '[' : '{') + besideOpening
  let endsInComment = besideOpening !== ''
  const add = (gap: string) => {
    written += endsInComment && !gap.startsWith('\n') ? newLine : gap
  }
  planned.forEach(({ old }, i) => {
    const keepsGap = old && (commentsBetween(old.before).length > 0 || (i > 0 && old !== first))
    add(keepsGap ? old.before : i === 0 ? spacingOf(first) : usual)
    written += bodies[i] + (i < planned.length - 1 || hasLastComma ? ',' : '')
    endsInComment = Boolean(old?.beside)
    if (old?.beside) written += old.beside.replace(/^#/, ' #')
  })
  add(beforeClosing)
  return written + (isSeq(collection) ? ']' : '}')
}
