import type { Range } from '../compile/problem.ts'
import { type Json, nestsDeeperThan } from '../json.ts'
import { parseJson } from '../json-text.ts'
import type { FilterArgument, FilterCall, Reference, ReferencePath, Root, Segment } from './parse.ts'

/** The segment `[*]`. */
export const EACH = Symbol('each')

const DOTTED_ROOTS = 'input|step|loop|error|run|arg|secret|context|var|trigger|memory'
export const ROOT_SOURCE = `(?:(?:${DOTTED_ROOTS})(?=\\.)|(?:item|index)(?![\\p{L}\\p{M}\\p{N}_]))`
export const KEY = /[\p{L}_][\p{L}\p{M}\p{Nd}_]*/uy
const ROOT = new RegExp(ROOT_SOURCE, 'uy')
const RESERVED = new Set(['trigger', 'memory'])
const SPACE = /\s*/y
const INDEX = /\d{1,15}/y
const QUOTED = /"(?:[^"\\]|\\.){0,10000}"/y
const SCALAR = new RegExp(`${QUOTED.source}|-?\\d[\\d.eE+-]*|true|false|null`, 'y')
const WITHIN_BRACKETS = new RegExp(`${SCALAR.source}|[[\\]{}]|[\\s,:]+`, 'y')
const MOST_FILTERS = 50
const DEEPEST_ARGUMENT = 8
const DEEPEST_LITERAL = 16

/** What may follow a path elsewhere, and what does its work here. */
const IN_OTHER_LANGUAGES: [RegExp, string][] = [
  [/(?<! )-\p{L}/uy, 'A name holds no -. Other keys are written ["like-this"]'],
  [/[-+*/%]/y, 'Calculate with the filters plus, minus, times and over, as in input.n | times(2)'],
  [/\?\./y, 'Write a plain dot, and end with ?? null if the value may be missing'],
  [/or /y, 'Write ?? before an alternative'],
  [/[=!<>]=|[<>] *[\w"']|&&|\? |(?:and|if) /y, 'It holds no test. Give a step an if, and read that step with ??'],
  [/\(/y, 'It calls nothing. Use a filter, as in input.name | upper, or a code step'],
]

/** Keeps the place in one reference. Each method throws a `SyntaxError` that says what was expected. */
export class Reader {
  private filtersRead = 0

  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  private take(token: string | RegExp): string | undefined {
    if (typeof token !== 'string') token.lastIndex = this.at
    const found =
      typeof token === 'string'
        ? this.text.startsWith(token, this.at)
          ? token
          : undefined
        : token.exec(this.text)?.[0]
    this.at += found?.length ?? 0
    return found
  }

  /** From its opening marks, which an argument may leave out. `depth` counts the filters whose argument it is. */
  reference(depth = 0): Reference {
    const start = this.at
    const opening = this.take(/<<|\{\{/y)
    const alternatives = this.alternatives()
    const filters: FilterCall[] = []
    while (this.take(/\s*\|/y)) filters.push(this.filter(depth))
    if (filters.length > 0 && this.take(/\s*\?\?/y))
      throw new SyntaxError('Alternatives come before the filters, as in input.list ?? [] | count')
    if (opening) {
      const closing = opening === '<<' ? '>>' : '}}'
      this.take(SPACE)
      if (!this.take(closing)) {
        const advice = IN_OTHER_LANGUAGES.find(([token]) => this.isAt(token))?.[1]
        throw new SyntaxError(`Expected ${closing} to end the reference${advice ? `. ${advice}` : ''}`)
      }
    }
    return {
      ...alternatives,
      ...(filters.length > 0 && { filters }),
      ...(depth > 0 && { isArgument: true }),
      range: [start, this.at],
    }
  }

  private alternatives(): Pick<Reference, 'paths' | 'fallback'> {
    const paths: ReferencePath[] = []
    do {
      this.take(SPACE)
      const path = this.path()
      if (path) paths.push(path)
      else if (paths.length === 0) throw new SyntaxError('Expected a reference, such as input.name')
      else {
        const value = this.literal('After ?? comes a reference, or a JSON value such as "none"')
        if (this.take(/\s*\?\?/y)) throw new SyntaxError('Only the last alternative can be a fixed value')
        return { paths, fallback: { value } }
      }
    } while (this.take(/\s*\?\?/y))
    return { paths }
  }

  private filter(depth: number): FilterCall {
    if (this.take('|')) throw new SyntaxError('Write ?? before an alternative, or one | before a filter')
    if (++this.filtersRead > MOST_FILTERS) throw new SyntaxError(`A reference has at most ${MOST_FILTERS} filters`)
    this.take(SPACE)
    const start = this.at
    const name = this.take(KEY)
    if (!name) throw new SyntaxError('After | comes a filter, such as count')
    const args = this.take(/\s*\(/y) ? this.arguments(name, depth + 1) : []
    if (this.take(/[.[]/y))
      throw new SyntaxError('A path cannot go on after a filter. Pick the field first, as in pluck("name") | first')
    if (this.take(/ *:| +["'\d]/y)) throw new SyntaxError(`Arguments stand in brackets, as in ${name}(…)`)
    return { name, args, range: [start, this.at] }
  }

  private arguments(filter: string, depth: number): FilterArgument[] {
    if (depth > DEEPEST_ARGUMENT) throw new SyntaxError(`Arguments nest at most ${DEEPEST_ARGUMENT} deep`)
    const args: FilterArgument[] = []
    if (this.take(/\s*\)/y)) return args
    do {
      this.take(SPACE)
      args.push(this.argument(filter, depth))
    } while (this.take(/\s*,/y))
    if (!this.take(/\s*\)/y)) throw new SyntaxError(`Expected ) to end the arguments of ${filter}`)
    return args
  }

  private argument(filter: string, depth: number): FilterArgument {
    const start = this.at
    if (this.isAt(/<<|\{\{/y) || this.isAt(ROOT)) return this.reference(depth)
    const value = this.literal(`An argument of ${filter} is a reference or a JSON value. Text needs "double quotes"`)
    return { value, range: [start, this.at] }
  }

  private isAt(token: RegExp): boolean {
    token.lastIndex = this.at
    return token.test(this.text)
  }

  private literal(expected: string): Json {
    const start = this.at
    let open = this.take(/[[{]/y) ? 1 : 0
    if (open === 0) this.take(SCALAR)
    while (open > 0) {
      const token = this.take(WITHIN_BRACKETS)
      if (token === undefined) throw new SyntaxError(expected)
      if (token === '[' || token === '{') open++
      if (token === ']' || token === '}') open--
    }
    const value = json(this.text.slice(start, this.at), expected)
    if (nestsDeeperThan(value, DEEPEST_LITERAL))
      throw new SyntaxError(`A fixed value nests at most ${DEEPEST_LITERAL} deep`)
    return value
  }

  private path(): ReferencePath | undefined {
    const start = this.at
    const root = this.take(ROOT)
    if (!root) return undefined
    if (RESERVED.has(root))
      throw new SyntaxError(`${root}. is reserved. Put a backslash before the marks to keep them as text`)
    const segments: Segment[] = []
    const ranges: Range[] = []
    for (let mark = this.take(/[.[]/y); mark; mark = this.take(/[.[]/y)) {
      const from = mark === '.' ? this.at : this.at - 1
      segments.push(mark === '.' ? this.key() : this.bracketed())
      ranges.push([from, this.at])
    }
    return { root: root as Root, segments, range: [start, this.at], ranges }
  }

  private key(): string {
    const key = this.take(KEY)
    if (!key)
      throw new SyntaxError('Expected a name after the dot. Other keys are written ["like this"], and places [0]')
    return key
  }

  private bracketed(): Segment {
    const expected = 'Expected [0], ["key"] or [*]'
    const segment = this.take('*') ? EACH : (json(this.take(INDEX) ?? this.take(QUOTED), expected) as string | number)
    if (!this.take(']')) throw new SyntaxError(expected)
    return segment
  }
}

function json(source: string | undefined, expected: string): Json {
  try {
    return parseJson(source ?? '')
  } catch {
    throw new SyntaxError(expected)
  }
}
