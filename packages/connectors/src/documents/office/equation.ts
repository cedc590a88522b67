import { child, children, isOn, setting, type XmlElement } from './xml.ts'

const SINGLE = /^(?:\d+(?:[.,]\d+)?|\p{L}\p{M}*|[^\p{L}\d]|\([^()]*\))$/u

/** In brackets, unless it is one number or letter. */
const grouped = (text: string) => (SINGLE.test(text.trim()) ? text.trim() : `(${text.trim()})`)
const script = (mark: string, text: string) => (text.trim() ? mark + grouped(text) : '')

/** An equation of Word or PowerPoint on one line, as people type it: `x=(-b±√(b^2-4ac))/(2a)`. */
export function equationText(element: XmlElement | undefined): string {
  if (!element) return ''
  const part = (name: string) => equationText(child(element, name))
  const each = (name: string, parent = element) => children(parent, name).map(equationText)
  const option = (name: string) => setting(element, `${element.name}Pr`, name)
  const scripts = () => script('_', part('sub')) + script('^', part('sup'))

  switch (element.name) {
    case 't':
      return element.text
    case 'del':
    case 'moveFrom':
      return ''
    case 'oMathPara':
      return each('oMath').join('\n')
    case 'f':
      if (option('type') === 'noBar') return `${grouped(part('num'))} choose ${grouped(part('den'))}`
      return `${grouped(part('num'))}/${grouped(part('den'))}`
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return base(part('e')) + scripts()
    case 'sPre':
      return `${scripts()} ${part('e')}`
    case 'rad': {
      const degree = isOn(element, 'radPr', 'degHide') ? '' : part('deg').trim()
      return degree ? `root(${degree}, ${part('e')})` : `√${grouped(part('e'))}`
    }
    case 'nary':
      return `${option('chr') ?? '∫'}${scripts()} ${part('e')}`
    case 'd':
      return (option('begChr') ?? '(') + each('e').join(option('sepChr') ?? '|') + (option('endChr') ?? ')')
    case 'func': {
      const argument = part('e').trim()
      return part('fName') + (/^\([^()]*\)$/.test(argument) ? argument : `(${argument})`)
    }
    case 'limLow':
      return part('e') + script('_', part('lim'))
    case 'limUpp':
      return part('e') + script('^', part('lim'))
    case 'acc':
      return grouped(part('e')) + (option('chr') ?? '\u0302')
    case 'bar':
      return grouped(part('e')) + (option('pos') === 'top' ? '\u0305' : '\u0332')
    case 'm':
      return `[${children(element, 'mr')
        .map((row) => each('e', row).join(', '))
        .join('; ')}]`
    case 'eqArr':
      return each('e').join('; ').replaceAll('&', '')
    default:
      return element.children.map(inSequence).join('')
  }
}

/** A name such as `sin` carries its power as it is. */
const base = (text: string) => (/^[\p{L}\p{M}]*$/u.test(text) ? text : grouped(text))

/** `1` before the fraction `1/2` must not read as `11/2`, nor `x^2` before `3` as `x^23`. */
function inSequence(element: XmlElement, at: number, siblings: XmlElement[]): string {
  const text = equationText(element)
  const touches = (neighbour: XmlElement | undefined, edge: RegExp) =>
    neighbour !== undefined &&
    !neighbour.name.endsWith('Pr') &&
    (neighbour.name !== 'r' || edge.test(equationText(neighbour)))
  const runsOn = () => touches(siblings[at + 1], /^[\p{L}\d(]/u)
  if (element.name === 'f') return runsOn() || touches(siblings[at - 1], /[\p{L}\d)]$/u) ? `(${text})` : text
  return /^(sSub|sSup|sSubSup|rad)$/.test(element.name) && runsOn() ? `${text} ` : text
}
