import type { DomNode } from 'html-to-text'
import { equationText } from './office/equation.ts'
import type { XmlElement } from './office/xml.ts'

/** What Word calls each form, and then its parts in MathML's order. */
const FORMS = new Map([
  ['mfrac', ['f', 'num', 'den']],
  ['mroot', ['rad', 'e', 'deg']],
  ['msub', ['sSub', 'e', 'sub']],
  ['munder', ['sSub', 'e', 'sub']],
  ['msup', ['sSup', 'e', 'sup']],
  ['mover', ['sSup', 'e', 'sup']],
  ['msubsup', ['sSubSup', 'e', 'sub', 'sup']],
  ['munderover', ['sSubSup', 'e', 'sub', 'sup']],
])
const TABLE_PARTS = new Map([
  ['mtable', 'm'],
  ['mtr', 'mr'],
  ['mtd', 'e'],
])
const UNSEEN = /^(annotation|annotation-xml|mphantom)$/
/** They stand for applying a function, and for a product, a comma or a sum that has no sign. */
const INVISIBLE_OPERATORS = /[\u2061-\u2064]/g

const element = (name: string, children: XmlElement[], text = ''): XmlElement => ({
  name,
  children,
  text,
  attributes: {},
})
const run = (text: string) => element('r', [element('t', [], text)])

/** Written as the same equation in a Word document would be. */
export const mathmlText = (math: DomNode) => equationText(element('oMath', asWordEquation(math)))

function asWordEquation(node: DomNode): XmlElement[] {
  if (node.type === 'text') {
    const text = node.data?.trim().replace(INVISIBLE_OPERATORS, ' ')
    return text ? [run(text)] : []
  }
  const { name = '', children = [] } = node
  if (UNSEEN.test(name)) return []
  const parts = children.filter(({ type }) => type === 'tag')
  const [form, ...roles] = FORMS.get(name) ?? []
  if (form)
    return [
      element(
        form,
        parts.map((part, at) => element(roles[at] ?? '', asWordEquation(part))),
      ),
    ]
  if (name === 'mfenced') {
    const { open = '(', close = ')', separators = ',' } = node.attribs
    const inside = parts.flatMap((part, at) => [run(at > 0 ? separators.charAt(0) : ''), ...asWordEquation(part)])
    return [run(open), ...inside, run(close)]
  }
  const inside = children.flatMap(asWordEquation)
  if (name === 'msqrt') return [element('rad', [element('e', inside)])]
  const tablePart = TABLE_PARTS.get(name)
  return tablePart ? [element(tablePart, inside)] : inside
}
