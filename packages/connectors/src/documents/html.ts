import { compile, type DomNode, type FormatCallback } from 'html-to-text'
import { parse, serialize } from 'parse5'
import { formatTable } from './html-table.ts'
import { checkBox, raised, struck } from './marks.ts'
import { mathmlText } from './mathml.ts'

const SKIPPED = ['svg', 'script', 'style', 'template', 'title', 'hr', 'annotation', 'annotation-xml', 'datalist']
const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6']
const BLOCKS = ['tr', 'dt', 'dd', 'caption', 'figcaption', 'address', 'summary', 'legend']
const SILENT_INPUT = /^(hidden|password|submit|button|reset|image|file)$/i

const textOf = (node: DomNode): string =>
  node.type === 'text' ? (node.data ?? '') : (node.children?.map(textOf).join('') ?? '')
const named = (name: string, node: DomNode): DomNode[] =>
  node.name === name ? [node] : (node.children?.flatMap((each) => named(name, each)) ?? [])
const isInCell = ({ parent }: DomNode): boolean => !!parent && (/^t[dh]$/.test(parent.name ?? '') || isInCell(parent))

const inline =
  (text: (element: DomNode) => string): FormatCallback =>
  (element, _walk, builder) =>
    builder.addInline(text(element))

const field = inline(({ attribs: { type = '', value = '', checked } }) => {
  if (/^(checkbox|radio)$/i.test(type)) return ` ${checkBox(checked !== undefined)} `
  return SILENT_INPUT.test(type) || !value ? '' : ` ${value} `
})

/** With nothing chosen, all that could be. */
const choice = inline((select) => {
  const options = named('option', select)
  const chosen = options.filter(({ attribs }) => attribs.selected !== undefined)
  return ` ${chosen.length > 0 ? chosen.map(textOf).join(', ') : options.map(textOf).join(' / ')} `
})

/** In a table, a picture of a tick may be all that a cell says. */
const picture = inline((image) =>
  image.attribs.alt && isInCell(image) && !textOf(image.parent ?? image).trim() ? ` ${image.attribs.alt} ` : '',
)

const strike: FormatCallback = (element, walk, builder) => {
  if (element.children.every(({ type }) => type === 'text')) return builder.addInline(struck(textOf(element)))
  const mark = textOf(element).trim() && '~~'
  builder.addInline(mark)
  walk(element.children, builder)
  builder.addInline(mark)
}

/** Most pages give an equation's TeX too, as its author wrote it. */
const equation = inline((math) => {
  const tex = named('annotation', math).find(({ attribs }) => /tex/i.test(attribs.encoding ?? ''))
  return (tex ? textOf(tex) : math.attribs.alttext) || mathmlText(math)
})

const convert = compile({
  wordwrap: false,
  formatters: { formatTable, field, choice, picture, strike, equation, power: inline((sup) => raised(textOf(sup))) },
  limits: { maxInputLength: Number.POSITIVE_INFINITY },
  selectors: [
    ...SKIPPED.map((selector) => ({ selector, format: 'skip' })),
    ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false, leadingLineBreaks: 2 } })),
    ...BLOCKS.map((selector) => ({
      selector,
      format: 'block',
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    })),
    ...['del', 's', 'strike'].map((selector) => ({ selector, format: 'strike' })),
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'ul', options: { itemPrefix: '- ' } },
    { selector: 'table', format: 'formatTable' },
    { selector: 'input', format: 'field' },
    { selector: 'select', format: 'choice' },
    { selector: 'img', format: 'picture' },
    { selector: 'sup', format: 'power' },
    { selector: 'math', format: 'equation' },
  ],
})

/** With the tags that a page may leave out, as a browser supplies them. Simpler parsers run such cells together. */
export const completeHtml = (html: string) => serialize(parse(html, { scriptingEnabled: false }))

export function htmlToText(html: string): string {
  const complete = /<table/i.test(html) ? completeHtml(html) : html
  return convert(complete.replace(/\r\n?/g, '\n')).replaceAll('\u00a0', ' ').trim()
}
