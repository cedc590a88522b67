import { Parser } from 'htmlparser2'

/** `name` has no prefix, since each program chooses its own. `text` is what stands directly inside. */
export type XmlElement = { name: string; attributes: Record<string, string>; children: XmlElement[]; text: string }

/** Elements of these names are handed over as they end, and not kept, so that a large part needs little memory. */
export type Streamed = Record<string, (element: XmlElement) => void>

type Found = XmlElement | undefined

const localName = (name: string) => name.slice(name.indexOf(':') + 1)

/** Gives the root element. */
export function parseXml(xml: string, streamed: Streamed = {}): XmlElement {
  const top: XmlElement = { name: '', attributes: {}, children: [], text: '' }
  const open = [top]
  const parser = new Parser(
    {
      onopentag: (name, attributes) => open.push({ name: localName(name), attributes, children: [], text: '' }),
      ontext(text) {
        const element = open.at(-1) ?? top
        element.text += text
      },
      onclosetag() {
        const element = open.pop() ?? top
        if (Object.hasOwn(streamed, element.name)) streamed[element.name]?.(element)
        else for (const each of chosenForm(element)) open.at(-1)?.children.push(each)
      },
    },
    { xmlMode: true },
  )
  parser.write(xml.replace(/\r\n?/g, '\n'))
  const [root] = top.children
  if (!root || open.length > 1) throw new Error('Its XML breaks off')
  return root
}

/** A text box or an equation is stored twice, the second time for older programs. Reading both would repeat it. */
function chosenForm(element: XmlElement): XmlElement[] {
  if (element.name !== 'AlternateContent') return [element]
  const forms = element.children
  return (forms.find((form) => descendants(form, 't').length > 0) ?? forms[0])?.children ?? []
}

/** With any prefix or none. */
export function attribute(element: Found, name: string): string | undefined {
  return element?.attributes[name] ?? prefixedAttribute(element, name)
}

/** For `r:id`, which may stand beside a plain `id`. */
export function prefixedAttribute(element: Found, name: string): string | undefined {
  for (const key in element?.attributes) {
    if (key.endsWith(`:${name}`) && !key.startsWith('xmlns:')) return element.attributes[key]
  }
  return undefined
}

/** Follows a path of names, taking the first child of each. */
export function child(element: Found, ...path: string[]): Found {
  return path.reduce((parent, name) => parent?.children.find((each) => each.name === name), element)
}

export function children(element: Found, name: string): XmlElement[] {
  return element?.children.filter((each) => each.name === name) ?? []
}

/** In order, and not those inside one that was found. */
export function descendants(element: Found, name: string): XmlElement[] {
  return element?.children.flatMap((each) => (each.name === name ? each : descendants(each, name))) ?? []
}

/** Most settings are an element with the attribute `val`. */
export const setting = (element: Found, ...path: string[]) => attribute(child(element, ...path), 'val')

export const isTrue = (value: string | undefined) => value === '1' || value === 'true' || value === 'on'

/** A switch is on by being there, unless its `val` says otherwise. */
export function isOn(element: Found, ...path: string[]): boolean {
  const found = child(element, ...path)
  return found !== undefined && isTrue(attribute(found, 'val') ?? '1')
}
