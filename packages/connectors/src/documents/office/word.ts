import { legacyHookDecode } from '@exodus/bytes/encoding.js'
import { declaredEncoding } from '../encoding.ts'
import { onlyPictures } from '../formats.ts'
import { htmlToText } from '../html.ts'
import { checkBox, comment, joinBlocks, joinLines, joinRuns, notRead, oneLine } from '../marks.ts'
import type { Archive } from './archive.ts'
import { linkedGraphicText } from './drawing.ts'
import { equationText } from './equation.ts'
import { WordLists } from './word-lists.ts'
import { formFieldText, lookOf, symbolText } from './word-runs.ts'
import { wordTableText } from './word-table.ts'
import { attribute, child, children, descendants, isOn, prefixedAttribute, type XmlElement } from './xml.ts'

const CHARACTERS: Record<string, string> = { tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }
const NOTES = { footnoteReference: 'footnote', endnoteReference: 'endnote', commentReference: 'comment' } as const
const PICTURES = ['blip', 'imagedata']
/** What the field PAGE last showed. Alone in a header or footer, it says nothing. */
const PAGE_NUMBER = /^[\s–-]*(page\s*)?\d*(\s*(of|\/)\s*\d+)?[\s–-]*$/i

type Block = { text: string; inList?: boolean }

/** The text as it is with every tracked change accepted: headers, body, notes, footers. */
export function wordText(name: string, archive: Archive, main: string): string {
  const lists = new WordLists(archive.relatedXml(main, 'numbering'), archive.relatedXml(main, 'styles'))
  const document = archive.xml(main)
  if (document.name !== 'document') throw new Error('It holds no document')
  const body = new WordPart(archive, main, lists)
  const text = body.blocks(document)
  // A header or a footer must not pass for the text of scanned pages.
  if (!text && PICTURES.some((kind) => descendants(document, kind).length > 0)) throw onlyPictures(name)
  // A section keeps the header of its first or of even pages even while that is switched off.
  const hasEven = isOn(archive.relatedXml(main, 'settings'), 'evenAndOddHeaders')
  const margins = (kind: 'header' | 'footer') => {
    const texts = descendants(document, 'sectPr').flatMap((section) =>
      children(section, `${kind}Reference`).map((link) => {
        const type = attribute(link, 'type')
        if (type === 'first' ? !isOn(section, 'titlePg') : type === 'even' && !hasEven) return ''
        const path = archive.relation(main, prefixedAttribute(link, 'id'))?.path
        if (!path || !archive.has(path)) return ''
        const text = new WordPart(archive, path, lists).blocks(archive.xml(path))
        return text.length < 40 && PAGE_NUMBER.test(text) && archive.bytes(path).includes('PAGE') ? '' : text
      }),
    )
    return [...new Set(texts)]
  }
  return joinBlocks([...margins('header'), text, joinLines(body.notes), ...margins('footer')])
}

/** Reads one part: the body, a header or the notes. Each has its own links to other parts. */
class WordPart {
  /** The footnotes and endnotes that were met, in order. */
  readonly notes: string[] = []
  readonly #archive: Archive
  readonly #path: string
  readonly #lists: WordLists
  readonly #noteTexts = new Map<string, Map<string | undefined, string>>()
  /** Text boxes and charts that are anchored in the paragraph being read. They follow it, to keep its sentence whole. */
  #anchored: string[] = []

  constructor(archive: Archive, path: string, lists: WordLists) {
    this.#archive = archive
    this.#path = path
    this.#lists = lists
  }

  blocks(parent: XmlElement): string {
    const blocks = parent.children.flatMap((each) => this.#block(each)).filter(({ text }) => text.trim())
    const gap = (at: number) => (blocks[at]?.inList && blocks[at - 1]?.inList ? '\n' : '\n\n')
    return blocks.map(({ text }, at) => (at > 0 ? gap(at) : '') + text).join('')
  }

  #block(element: XmlElement): Block[] {
    switch (element.name) {
      case 'p':
        return this.#paragraph(element)
      case 'tbl':
        return [{ text: wordTableText(element, (cell) => this.blocks(cell)) }]
      case 'oMath':
      case 'oMathPara':
        return [{ text: equationText(element) }]
      case 'altChunk':
        return [{ text: this.#insertedFile(element) }]
      case 'del':
      case 'moveFrom':
        return []
      default:
        return isUnfilled(element) ? [] : element.children.flatMap((each) => this.#block(each))
    }
  }

  #paragraph(paragraph: XmlElement): Block[] {
    const outer = this.#anchored
    const anchored: string[] = []
    this.#anchored = anchored
    const text = this.#inside(paragraph).replaceAll('\u00a0', ' ').trim()
    this.#anchored = outer
    const properties = child(paragraph, 'pPr')
    const isRemoved = !text && (child(properties, 'rPr', 'del') || child(properties, 'rPr', 'moveFrom'))
    const label = isRemoved ? undefined : this.#lists.next(properties)
    return [{ text: text && (label ?? '') + text, inList: label !== undefined }, ...anchored.map((text) => ({ text }))]
  }

  #inside(parent: XmlElement | undefined): string {
    return joinRuns(parent?.children.map((each) => ({ text: this.#inline(each), look: lookOf(each) })) ?? [])
  }

  #inline(element: XmlElement): string {
    const { name } = element
    switch (name) {
      case 't':
        return element.text
      case 'pPr':
      case 'rPr':
      case 'del':
      case 'moveFrom':
        return ''
      case 'sym':
        return symbolText(element)
      case 'ffData':
        return formFieldText(element)
      case 'oMath':
      case 'oMathPara':
        return equationText(element)
      case 'ruby':
        return `${this.#inside(child(element, 'rubyBase'))}(${this.#inside(child(element, 'rt'))})`
      case 'sdt': {
        const box = child(element, 'sdtPr', 'checkbox')
        if (box) return checkBox(isOn(box, 'checked'))
        return isUnfilled(element) ? '' : this.#inside(child(element, 'sdtContent'))
      }
      case 'footnoteReference':
      case 'endnoteReference':
      case 'commentReference':
        return this.#note(NOTES[name], attribute(element, 'id'))
      case 'OLEObject':
        return notRead(/equation|mathtype/i.test(attribute(element, 'ProgID') ?? '') ? 'Equation' : 'Embedded file')
      case 'control':
        return notRead('Form control')
      case 'txbxContent':
        return this.#anchor(this.blocks(element))
      case 'textpath':
        return this.#anchor(attribute(element, 'string') ?? '')
      case 'chart':
      case 'relIds':
        return this.#anchor(linkedGraphicText(element, { archive: this.#archive, path: this.#path }))
      default:
        return Object.hasOwn(CHARACTERS, name) ? (CHARACTERS[name] ?? '') : this.#inside(element)
    }
  }

  #anchor(text: string): '' {
    this.#anchored.push(text)
    return ''
  }

  /** A comment stands where it was made. A footnote leaves its number there. */
  #note(kind: (typeof NOTES)[keyof typeof NOTES], id: string | undefined): string {
    const texts = this.#noteTexts.get(kind) ?? this.#readNotes(kind)
    this.#noteTexts.set(kind, texts)
    const text = texts.get(id)
    if (!text) return ''
    if (kind === 'comment') return ` ${text}`
    const mark = `[${this.notes.length + 1}]`
    this.notes.push(`${mark} ${text}`)
    return mark
  }

  #readNotes(kind: string): Map<string | undefined, string> {
    const [path] = this.#archive.related(this.#path, `${kind}s`)
    if (!path) return new Map()
    const part = new WordPart(this.#archive, path, this.#lists)
    return new Map(
      children(this.#archive.xml(path), kind).map((note) => {
        const text = part.blocks(note)
        return [attribute(note, 'id'), kind === 'comment' ? comment(attribute(note, 'author'), text) : oneLine(text)]
      }),
    )
  }

  /** Report generators put HTML or text in a document, for Word to convert when it opens. */
  #insertedFile(element: XmlElement): string {
    const path = this.#archive.relation(this.#path, prefixedAttribute(element, 'id'))?.path ?? ''
    const isHtml = /\.x?html?$/.test(path)
    if (!isHtml && !path.endsWith('.txt')) return notRead('Embedded file')
    const bytes = this.#archive.bytes(path)
    const text = legacyHookDecode(bytes, declaredEncoding(bytes, undefined, isHtml))
    return isHtml ? htmlToText(text) : text.replace(/\r\n?/g, '\n')
  }
}

/** A field that still shows its prompt, such as "Click here to enter text". */
const isUnfilled = (element: XmlElement) => element.name === 'sdt' && isOn(element, 'sdtPr', 'showingPlcHdr')
