// Rewrites maps and lists that are laid out in lines. Everything is written in the order of the new text, since an
// alias depends on the anchors above it, and a comment on the scalar above it.
import { isAlias, isCollection, isScalar, isSeq, type Node } from 'yaml'
import { isEqual, isNumber, isObject, type Json, type JsonObject } from '../json.ts'
import {
  type Collection,
  type Entry,
  endOf,
  endOfValue,
  type FlowMember,
  flowMembersOf,
  innerEntries,
  isBlockCollection,
  isBlockScalar,
  lastLeaf,
  startOf,
} from './entries.ts'
import { headOf, newFlow, rewriteInline, rewriteMember, withoutTag } from './flow-writer.ts'
import { asLines, commentsBetween, indentOf, isBlank, lineEnd, linesOf, shifted, spaces, splitGap } from './lines.ts'
import { blockScalar, brokenAsBefore, fitsBlock, foldedAsBefore, inlineScalar, keyText } from './scalars.ts'
import { type Change, isFilled, isSameShape, type Planned, type Source } from './source.ts'
import { gapOf, looseLines } from './spacing.ts'
import { settingsHandedUp, type WrittenStep, writtenSteps } from './written-steps.ts'

/** Whole lines: the comments and blank ones above an entry, and the entry. */
type Lines = { lead: string; body: string }

/** A value in two parts: what follows its key or dash on the same line, and the lines below. */
type Value = { inline: string; below: string }

const joined = (entries: Lines[]) => entries.map(({ lead, body }) => lead + body).join('')
const firstIndent = (content: string) => indentOf(linesOf(content).find((line) => !isBlank(line)) ?? '')
const isOneLine = (value: Json): boolean =>
  isFilled(value) ? Object.values(value).every(isOneLine) : !String(value).includes('\n')
const isPoint = (value: Json) => isObject(value) && isNumber(value.x) && isNumber(value.y)

/** `- a: 1`. The comments of the first inner entry go above the dash. */
function compact(dash: string, [first, ...others]: Lines[], column: number): Lines {
  const comments = asLines(commentsBetween(first?.lead ?? ''), column)
  return { lead: comments, body: dash + (first?.body.slice(dash.length) ?? '') + joined(others) }
}

export class BlockWriter {
  readonly #source: Source
  readonly #text: string
  readonly #steps = new Map<Json, WrittenStep | null>()
  /** Set while the last thing written is a block scalar, which would take in what is indented like its content. */
  #openScalar: { indent: number; keepsBlankLines: boolean } | undefined

  constructor(source: Source) {
    this.#source = source
    this.#text = source.text
  }

  collection(node: Collection, written: { entries: Entry[]; tail: string }, change: Change): string {
    return joined(this.#entries(node, written, change))
  }

  /** Comments and blank lines, made safe to follow what was written last. */
  #notes(lines: string, column: number): string {
    const open = this.#openScalar
    if (!open) return lines
    const [gap, rest] = splitGap(lines)
    if (rest !== '') this.#openScalar = undefined
    const comments = indentOf(rest) >= open.indent ? shifted(rest, column - indentOf(rest)) : rest
    const blanks = linesOf(gap).map((line) => (line.length > open.indent + 1 ? '\n' : line))
    return (open.keepsBlankLines ? '' : blanks.join('')) + comments
  }

  #entries(node: Collection, { entries, tail }: { entries: Entry[]; tail: string }, change: Change): Lines[] {
    const source = this.#source
    const names = source.namesFor(change)
    if (names)
      for (const [step, written] of writtenSteps(source, entries, [change.before, change.after], names))
        this.#steps.set(step, written)
    const planned = this.#holdsSteps(change.after)
      ? this.#planSteps(change.after)
      : source.plan(node, entries, change, names)
    const first = entries[0] as Entry
    const { column } = first
    const { above, below } = looseLines(entries, planned)
    const lines = planned.map((member, i) =>
      this.#memberBelow(above[i] ?? '', member, column, (planned[i - 1]?.old ?? first).node),
    )
    const end = lines.at(-1) as Lines
    end.body += this.#notes(below + tail, column)
    return lines
  }

  #holdsSteps(value: Json): value is Json[] {
    return Array.isArray(value) && value.length > 0 && value.every((step) => this.#steps.has(step))
  }

  #planSteps(steps: Json[]): Planned<Entry>[] {
    return steps.map((after) => {
      const written = this.#steps.get(after)
      return { after, before: written?.before, old: written && 'entry' in written ? written.entry : undefined }
    })
  }

  #memberBelow(loose: string, member: Planned<Entry>, column: number, sibling?: Node): Lines {
    const notes = this.#notes(loose, column)
    const { lead, body } = this.#member(member, column, sibling)
    return { lead: notes + lead, body }
  }

  /** One entry at `column`, wherever it was written before. A new one is laid out like `sibling`. */
  #member({ old, ...change }: Planned<Entry>, column: number, sibling?: Node): Lines {
    const written = this.#steps.get(change.after)
    if (!old && written && 'member' in written) return this.#stepFromFlow(written.member, change, column)
    if (!old) return this.#newEntry(change, column, sibling)
    const by = column - old.column
    const above = this.#notes(shifted(old.above, by), column)
    this.#openScalar = undefined
    const { lead, body } = this.#entry(old, change)
    this.#shiftOpenScalar(by)
    return { lead: above + shifted(lead, by), body: shifted(body, by) }
  }

  #shiftOpenScalar(by: number): void {
    if (this.#openScalar) this.#openScalar.indent += by
  }

  #stepFromFlow(member: FlowMember, change: Change, column: number): Lines {
    const lead = this.#notes(asLines(commentsBetween(member.before), column), column)
    this.#openScalar = undefined
    const [first, ...others] = linesOf(`${rewriteMember(this.#source, member, change)}${member.beside}\n`)
    return { lead, body: `${spaces(column)}- ${first}${shifted(others.join(''), column + 2)}` }
  }

  #newEntry({ key, after }: Change, column: number, sibling?: Node): Lines {
    this.#openScalar = undefined
    const source = this.#source
    const head = spaces(column) + (key === undefined ? '-' : `${keyText(key, source.options, false)}:`)
    if (isFilled(after) && !this.#holdsWrittenSteps(after)) {
      const isLikeSibling = isCollection(sibling) && sibling.flow && isSameShape(sibling, after) && isOneLine(after)
      const flow = isLikeSibling || isPoint(after) ? newFlow(source, after) : ''
      if (flow && head.length + flow.length < 120) return { lead: '', body: `${head} ${flow}\n` }
    }
    if (key === undefined && isFilled(after)) return compact(`${head} `, this.#newEntries(after, column + 2), column)
    const { inline, below } = this.#newValue(after, column, key === undefined)
    return { lead: '', body: `${head}${inline && ` ${inline}`}\n${below}` }
  }

  #holdsWrittenSteps(value: Json): boolean {
    const steps = isObject(value) ? value.steps : value
    return (
      Array.isArray(steps) &&
      steps.some((step) => this.#steps.get(step) || (isObject(step) && this.#holdsWrittenSteps(step)))
    )
  }

  #newEntries(value: JsonObject | Json[], column: number): Lines[] {
    if (Array.isArray(value))
      return this.#planSteps(value).map((step, i) => this.#memberBelow(i > 0 ? gapOf(step.old) : '', step, column))
    const handedUp = settingsHandedUp(this.#source, value.steps, this.#steps)
    return Object.entries(value).map(([key, after]) =>
      this.#member({ key, after, before: undefined, ...handedUp.get(key) }, column),
    )
  }

  /** A value of the entry at `column`, in the style of the scalar that it replaces. */
  #newValue(value: Json, column: number, isInList: boolean, old?: Node): Value {
    const { options, indents } = this.#source
    if (isFilled(value)) {
      const indent = isInList ? 2 : Array.isArray(value) ? indents.list : indents.map
      return { inline: '', below: joined(this.#newEntries(value, column + indent)) }
    }
    const type = isScalar(old) ? old.type : undefined
    const oldText = old ? this.#text.slice(startOf(old), endOf(old)) : ''
    const keepsQuotes = type === 'QUOTE_DOUBLE' && oldText.includes('\\n')
    if (fitsBlock(value, options) && (isBlockScalar(old) || (value.includes('\n') && !keepsQuotes))) {
      const oldContent = isBlockScalar(old) ? oldText.slice(lineEnd(oldText, 0)) : ''
      const oldIndent = firstIndent(oldContent) - column
      const folds = type === 'BLOCK_FOLDED'
      const { header, content, indent } = blockScalar(
        value,
        options,
        folds,
        column,
        oldIndent > 0 ? oldIndent : indents.map,
      )
      this.#openScalar = { indent, keepsBlankLines: header.includes('+') }
      return { inline: header, below: folds ? foldedAsBefore(content, indent, oldContent) : content }
    }
    if (typeof value === 'object' && value !== null) return { inline: newFlow(this.#source, value), below: '' }
    const inline = inlineScalar(value, options, false, type)
    const oldLines = isScalar(old) && !isBlockScalar(old) ? linesOf(oldText) : []
    if (oldLines.length < 2) return { inline, below: '' }
    const indent = spaces(Math.max(column + 1, firstIndent(oldLines.slice(1).join(''))))
    return { inline: brokenAsBefore(inline, oldLines).join(`\n${indent}`), below: '' }
  }

  /** An entry at the column where it is written. */
  #entry(entry: Entry, change: Change): Lines {
    const [source, text] = [this.#source, this.#text]
    const { node, column, afterMark, end } = entry
    const head = spaces(column) + headOf(source, entry, change.key, false)
    const rest = text.slice(afterMark, end)
    const isSameScalar = (!node || isScalar(node)) && isEqual(change.before, change.after)
    source.forgetAnchor(node)
    let lines: Lines
    if (isSameScalar || source.canCopy(rest, change)) {
      this.#noteLastScalar(entry)
      lines = { lead: '', body: head + rest }
    } else if (isBlockCollection(node) && isSameShape(node, change.after)) {
      const written = innerEntries(text, entry, node)
      const opening = head + text.slice(afterMark, written.from)
      const inner = this.#entries(node, written, change)
      lines = written.isCompact ? compact(opening, inner, column) : { lead: '', body: opening + joined(inner) }
    } else lines = this.#inPlace(entry, head, change) ?? this.#replaced(entry, head, change)
    source.noteAnchor(node, change.after)
    return lines
  }

  #noteLastScalar(entry: Entry): void {
    const leaf = lastLeaf(entry.node)
    if (!isBlockScalar(leaf) || endOfValue(this.#text, entry) < entry.end) return
    const [header = '', ...content] = linesOf(this.#text.slice(startOf(leaf), endOf(leaf)))
    const indent = firstIndent(content.join('')) - indentOf(String(leaf.value).replace(/^\n+/, ''))
    this.#openScalar = { indent: Math.max(indent, entry.column + 1), keepsBlankLines: /^.\d?\+/.test(header) }
  }

  /** For an alias that still holds, and for brackets that stay. */
  #inPlace({ node, afterMark, end }: Entry, head: string, change: Change): Lines | undefined {
    const [source, text] = [this.#source, this.#text]
    const stays = isAlias(node)
      ? source.isAnchored(node.source, change.after)
      : isSameShape(node, change.after) && node.items.length > 0 && !this.#needsLines(node, change)
    if (!node || !stays) return undefined
    const value = rewriteInline(source, node, change, false)
    return { lead: '', body: head + text.slice(afterMark, startOf(node)) + value + text.slice(endOf(node), end) }
  }

  /** A step that moves in brings its comments, for which brackets have no room. */
  #needsLines(node: Collection, { after }: Change): boolean {
    const steps = isObject(after) ? after.steps : after
    if (!Array.isArray(steps)) return false
    return steps.some((step) => {
      const written = this.#steps.get(step)
      if (!written) return isObject(step) && this.#holdsWrittenSteps(step)
      const { start } = 'entry' in written ? written.entry : written.member
      return start < startOf(node) || start > endOf(node) || this.#needsLines(node, { before: undefined, after: step })
    })
  }

  /** Another value under the same key or dash, with the comments that stood around the old one. */
  #replaced(entry: Entry, head: string, { after }: Change): Lines {
    const text = this.#text
    const { node, key, column, afterMark, end } = entry
    const valueEnd = endOfValue(text, entry)
    const inner = isBlockCollection(node) ? innerEntries(text, entry, node) : undefined
    const isEmpty = !node || startOf(node) === endOf(node)
    const between = text.slice(afterMark, inner?.from ?? (isEmpty ? valueEnd : startOf(node)))
    let beside = ''
    if (isBlockScalar(node)) beside = /^\S*([^\n]*)/.exec(text.slice(startOf(node), valueEnd))?.[1] ?? ''
    else if (!inner && !isEmpty) beside = text.slice(endOf(node), valueEnd - 1)
    const below = inner
      ? inner.entries.map(({ loose }) => (isBlank(loose) ? '' : loose)).join('') + inner.tail
      : text.slice(valueEnd, end)

    const value = this.#newValue(after, column, !key, node)
    const opening = key && !head.endsWith(':') ? `${head}\n${spaces(column)}:` : head
    if (value.below === '' && !inner && !isEmpty)
      return { lead: '', body: `${opening}${withoutTag(between)}${value.inline}${beside}\n${below}` }
    const comments = [...(between.match(/[ \t]+#[^\n]*/g) ?? []), ...(isBlank(beside) ? [] : [beside])]
    if (isSeq(node) && node.flow) comments.push(...commentsBetween(flowMembersOf(text, node).besideOpening))
    const [first = '', ...others] = comments
    const line = [opening, node?.anchor && `&${node.anchor}`, value.inline].filter(Boolean).join(' ')
    return {
      lead: asLines(commentsBetween(others.join('\n')), column),
      body: `${line}${first.replace(/^#/, ' #')}\n${value.below}${this.#notes(below, column)}`,
    }
  }
}
