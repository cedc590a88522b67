import { numeral } from './numerals.ts'
import { attribute, child, children, isOn, setting, type XmlElement } from './xml.ts'

type Found = XmlElement | undefined

const DEEPEST_LEVEL = 8
const LONGEST_STYLE_CHAIN = 20

const byAttribute = (elements: XmlElement[], name: string) =>
  new Map(elements.map((element) => [attribute(element, name), element]))

/** Word stores no list numbers, and counts as it lays the text out. A contract's "see 4.2" needs them. */
export class WordLists {
  readonly #lists: Map<string | undefined, XmlElement>
  readonly #definitions: Map<string | undefined, XmlElement>
  readonly #styles: Map<string | undefined, XmlElement>
  /** Lists of one definition count on from each other, unless one says where it starts. */
  readonly #counts = new Map<Found, number[]>()
  readonly #begun = new Set<string>()

  constructor(numbering: Found, styles: Found) {
    this.#lists = byAttribute(children(numbering, 'num'), 'numId')
    this.#definitions = byAttribute(children(numbering, 'abstractNum'), 'abstractNumId')
    this.#styles = byAttribute(children(styles, 'style'), 'styleId')
  }

  /** What stands before the next paragraph, which has these properties, if it is in a list. */
  next(properties: Found): string | undefined {
    const chain = this.#withStyles(properties)
    const inherited = (name: string) => chain.map((each) => setting(each, 'numPr', name)).find(Boolean)
    const id = inherited('numId')
    const list = this.#lists.get(id)
    if (!list) return undefined
    const definition = this.#definitionOf(list)
    const style = setting(properties, 'pStyle')
    const ofStyle = children(definition, 'lvl').find((level) => style && setting(level, 'pStyle') === style)
    const depth = Math.min(Math.abs(Number(inherited('ilvl') ?? attribute(ofStyle, 'ilvl'))) || 0, DEEPEST_LEVEL)

    const at = (parent: Found, name: string, level: number) =>
      children(parent, name).find((each) => Number(attribute(each, 'ilvl')) === level)
    const levelOf = (level: number) => child(at(list, 'lvlOverride', level), 'lvl') ?? at(definition, 'lvl', level)
    const restartOf = (level: number) => setting(at(list, 'lvlOverride', level), 'startOverride')
    const startOf = (level: number) => Number(restartOf(level) ?? setting(levelOf(level), 'start') ?? 0)

    const before = this.#counts.get(definition) ?? []
    const restarts = restartOf(depth) !== undefined && !this.#begun.has(`${id} ${depth}`)
    this.#begun.add(`${id} ${depth}`)
    const counts = Array.from({ length: depth }, (_, level) => before[level] ?? startOf(level))
    const last = restarts ? undefined : before[depth]
    counts.push(last === undefined ? startOf(depth) : last + 1)
    // A deeper level begins anew, unless it names a higher one as the only one that resets it.
    for (const [level, count] of before.entries()) {
      if (level > depth && depth >= Number(setting(levelOf(level), 'lvlRestart') ?? level)) counts[level] = count
    }
    this.#counts.set(definition, counts)

    const level = levelOf(depth)
    if (setting(level, 'numFmt') === 'bullet') return `${'  '.repeat(depth)}- `
    const label = (setting(level, 'lvlText') ?? '').replace(/%([1-9])/g, (_, place) => {
      const style = isOn(level, 'isLgl') ? undefined : setting(levelOf(place - 1), 'numFmt')
      return numeral(counts[place - 1] ?? startOf(place - 1), style ?? 'decimal')
    })
    return label.trim() ? `${'  '.repeat(depth)}${label.trim()} ` : undefined
  }

  #withStyles(properties: Found): Found[] {
    const chain = [properties]
    let style = this.#styles.get(setting(properties, 'pStyle'))
    for (; style && chain.length < LONGEST_STYLE_CHAIN; style = this.#styles.get(setting(style, 'basedOn'))) {
      chain.push(child(style, 'pPr'))
    }
    return chain
  }

  /** A definition may only point to a list style, which points to the real one. */
  #definitionOf(list: XmlElement): Found {
    const own = this.#definitions.get(setting(list, 'abstractNumId'))
    const linked = this.#lists.get(setting(this.#styles.get(setting(own, 'numStyleLink')), 'pPr', 'numPr', 'numId'))
    return linked ? this.#definitions.get(setting(linked, 'abstractNumId')) : own
  }
}
