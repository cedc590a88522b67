import {
  type AgentDocument,
  type Bindings,
  type Field,
  type Findings,
  fill,
  groupsAround,
  isSkipped,
  type Json,
  type JsonObject,
  own,
  parseTemplate,
  pathsReadBy,
  planOf,
  type Reference,
  type ReferencePath,
  type Root,
  resolvePath,
  type Site,
  SKIPPED,
  type Step,
  stepNamedBy,
  stringifyJson,
  type Template,
  ValueError,
  valueAt,
} from '@skein/flow'
import { ROOT } from '../../shared/trace/types.ts'
import { shorten } from '../../ui/format.ts'
import type { LastRun } from '../test-run/store.ts'

type Run = Pick<LastRun, 'input' | 'steps' | 'results' | 'replies' | 'members' | 'about' | 'shortened'>

/** Where a reference stands, and the organization's variables. */
type Surroundings = { document: AgentDocument; site: Site; variables?: JsonObject }

type Filled = { value: Json } | { instead: string } | undefined

const SHOWN = 160

export function formatBriefly(value: Json): string {
  const text = typeof value === 'string' ? value : stringifyJson(value)
  const cut = shorten(text, SHOWN)
  return typeof value === 'string' ? `“${cut}”` : cut
}

function parse(setting: Json): { template: Template; references: Reference[] } {
  const found: Findings = { references: [], faults: [] }
  const template = parseTemplate(setting, [], found)
  return { template, references: found.references.map(({ reference }) => reference) }
}

/**
 * What references read in the last test run. Within a group that loops, that is the member which its frame shows, and
 * in a step's own loop the first.
 */
export class LastValues {
  private readonly bindings: Bindings
  /** The spans from which `item` and `loop` have their values. */
  private readonly loopSpans: Partial<Record<Root, number[]>> = {}

  constructor(
    private readonly run: Run,
    { document, site, variables }: Surroundings,
  ) {
    const outcomes = Object.entries(run.steps).map(([name, { error }]) => {
      const result = own(run.results, name)
      const reply = own(run.replies, name) ?? { status: null, body: null }
      return [
        name,
        { result, ...(error && { error: { code: error.code, message: error.message, ...reply } }) },
      ] as const
    })
    this.bindings = { input: run.input ?? {}, steps: new Map(outcomes), var: variables, run: run.about }
    const planned = planOf(document).byName.get(site.step ?? '')
    const isBeforeLoop = site.path[0] === 'if' || site.path[0] === 'forEach'
    const around = planned ? [...(isBeforeLoop ? [] : [planned]), ...groupsAround(planned)] : []
    for (const { step } of around.reverse()) this.enterLoop(step)
  }

  private enterLoop({ name, forEach, repeat }: Step): void {
    const { bindings, loopSpans, run } = this
    const shown = own(run.members, name)
    // The step may have had another kind of loop then.
    const member = shown && (forEach ? 'item' in shown : 'loop' in shown) ? shown : undefined
    const ofMember = member ? [member.span] : []
    if (forEach) {
      const list = parse(forEach.in)
      const filled = member ? undefined : this.fill(list.template, list.references)
      loopSpans.item = member ? ofMember : this.spansOf(list.references.flatMap(pathsReadBy))
      bindings.item = member ? member.item : valueAt(filled, ['value', 0])
    }
    if (repeat) {
      const result = valueAt(run.results, [name, 'items', member?.index ?? 0])
      loopSpans.loop = [...ofMember, ...this.spansOfStep(name)]
      bindings.loop = { previous: member?.loop?.previous ?? null, ...(result !== undefined && { result }) }
    }
    if (forEach || repeat) bindings.index = member?.index ?? 0
  }

  private spansOfStep(name: string): number[] {
    const step = own(this.run.steps, name)
    return step ? [step.span] : []
  }

  private spansOf(paths: ReferencePath[]): number[] {
    return paths.flatMap((path) => {
      const name = stepNamedBy(path)
      if (name !== undefined) return this.spansOfStep(name)
      return path.root === 'input' ? [ROOT] : (this.loopSpans[path.root] ?? [])
    })
  }

  /** The spans whose values are held shortened, though a filter needs them whole: `count` would give a wrong number. */
  shortenedIn(setting: Json): number[] {
    return this.shortenedFor(parse(setting).references)
  }

  private shortenedFor(references: Reference[]): number[] {
    const read = this.spansOf(references.filter(({ filters }) => filters).flatMap(pathsReadBy))
    return this.run.shortened.filter((span) => read.includes(span))
  }

  /** A step that was added since, has not ended or gave too much to keep has no value to show, and was not skipped. */
  private hasValueFor(path: ReferencePath): boolean {
    const { root, segments } = path
    const { run, bindings } = this
    const first = String(segments[0])
    if (root === 'var') return own(bindings.var, first) !== undefined
    if (run.input === null) return false
    if (root === 'step' || root === 'error') {
      const status = own(run.steps, first)?.status
      return own(run.results, first) !== undefined || status === 'skipped' || status === 'failed'
    }
    if (root === 'input' || root === 'loop') return own(bindings[root], first) !== undefined
    return root === 'secret' || bindings[root] !== undefined
  }

  at(path: ReferencePath): Json | undefined {
    const value = this.hasValueFor(path) ? resolvePath(path, this.bindings) : undefined
    return value === SKIPPED ? undefined : value
  }

  private fill(template: Template, references: Reference[], destination?: Field): Filled {
    if (!references.every(({ paths }) => paths.every((path) => this.hasValueFor(path)))) return undefined
    if (references.some((reference) => isSkipped(reference, this.bindings))) return { instead: 'skipped' }
    if (this.shortenedFor(references).length > 0) return undefined
    try {
      return { value: fill(template, this.bindings, destination) }
    } catch (error) {
      if (error instanceof ValueError) return { instead: error.message }
      throw error
    }
  }

  value(setting: Json): Json | undefined {
    const { template, references } = parse(setting)
    return valueAt(this.fill(template, references), ['value'])
  }

  /** What a setting would have been, if it has references and the run knows them all. */
  preview(setting: Json, destination?: Field): string | undefined {
    const { template, references } = parse(setting)
    const filled = references.length > 0 ? this.fill(template, references, destination) : undefined
    return filled && ('value' in filled ? formatBriefly(filled.value) : filled.instead)
  }
}
