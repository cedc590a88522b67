/** A condition on which arm each step takes, as a reduced decision diagram: equal conditions are the same object. */
export type Diagram = { id: number; variable: number; cases: Diagram[] }

export const NEVER: Diagram = { id: 0, variable: -1, cases: [] }
export const ALWAYS: Diagram = { id: 1, variable: -1, cases: [] }

/** Higher variables stand nearer the top, so adding a later step's choice to a condition costs little. */
export class Diagrams {
  private readonly nodes = new Map<string, Diagram>()
  private readonly results = new Map<string, Diagram>()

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

  /** `absorbing` is `NEVER` for "and", and `ALWAYS` for "or". */
  private combine(absorbing: Diagram, a: Diagram, b: Diagram): Diagram {
    if (a === absorbing || b === absorbing) return absorbing
    if (a === b || b.variable < 0) return a
    if (a.variable < 0) return b
    const key = `${absorbing.id} ${a.id} ${b.id}`
    let result = this.results.get(key)
    if (!result) {
      const top = a.variable > b.variable ? a : b
      const under = (part: Diagram, i: number) => (part.variable === top.variable ? (part.cases[i] ?? NEVER) : part)
      result = this.node(
        top.variable,
        top.cases.map((_, i) => this.combine(absorbing, under(a, i), under(b, i))),
      )
      this.results.set(key, result)
    }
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
