/** A condition on which arm each step takes, as a reduced decision diagram: equal conditions are the same object. */
export type Diagram = { id: number; variable: number; cases: Diagram[] }

export const NEVER: Diagram = { id: 0, variable: -1, cases: [] }
export const ALWAYS: Diagram = { id: 1, variable: -1, cases: [] }

/** Well within the stack. */
const DEEPEST = 1500

/** Higher variables stand nearer the top, so adding a later step's choice to a condition costs little. */
export class Diagrams {
  /** Some conditions have no small diagram. Once this is set, what `all`, `any` and `not` give means nothing. */
  hasGivenUp = false
  private readonly nodes = new Map<string, Diagram>()
  private readonly results = new Map<string, Diagram>()

  /** `mostResults` bounds its time and memory. */
  constructor(private readonly mostResults = 300_000) {}

  get size(): number {
    return this.results.size
  }

  /** Holds where the variable takes a case marked `true`. */
  choice(variable: number, cases: boolean[]): Diagram {
    return this.node(
      variable,
      cases.map((holds) => (holds ? ALWAYS : NEVER)),
    )
  }

  all(parts: Diagram[]): Diagram {
    return parts.reduce((a, b) => this.combine(NEVER, a, b), ALWAYS)
  }

  any(parts: Diagram[]): Diagram {
    return parts.reduce((a, b) => this.combine(ALWAYS, a, b), NEVER)
  }

  not(a: Diagram, depth = 0): Diagram {
    if (a.variable < 0) return a === NEVER ? ALWAYS : NEVER
    return this.remembered(`not ${a.id}`, depth, a, (part) => this.not(part, depth + 1))
  }

  /** `absorbing` is `NEVER` for "and", and `ALWAYS` for "or". */
  private combine(absorbing: Diagram, a: Diagram, b: Diagram, depth = 0): Diagram {
    if (a === absorbing || b === absorbing) return absorbing
    if (a === b || b.variable < 0) return a
    if (a.variable < 0) return b
    const top = a.variable > b.variable ? a : b
    const under = (part: Diagram, i: number) => (part.variable === top.variable ? (part.cases[i] ?? NEVER) : part)
    return this.remembered(`${absorbing.id} ${a.id} ${b.id}`, depth, top, (_, i) =>
      this.combine(absorbing, under(a, i), under(b, i), depth + 1),
    )
  }

  /** A node with the variable of `top`, and a new part for each of its cases. */
  private remembered(key: string, depth: number, top: Diagram, partOf: (part: Diagram, i: number) => Diagram): Diagram {
    this.hasGivenUp ||= this.results.size > this.mostResults || depth > DEEPEST
    if (this.hasGivenUp) return ALWAYS
    const result = this.results.get(key) ?? this.node(top.variable, top.cases.map(partOf))
    this.results.set(key, result)
    return result
  }

  private node(variable: number, cases: Diagram[]): Diagram {
    const [first = NEVER] = cases
    if (cases.every((part) => part === first)) return first
    const key = `${variable}:${cases.map((part) => part.id).join()}`
    const node = this.nodes.get(key) ?? { id: this.nodes.size + 2, variable, cases }
    this.nodes.set(key, node)
    return node
  }
}
