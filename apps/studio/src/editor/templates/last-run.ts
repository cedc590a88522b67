import {
  type AgentDocument,
  type Bindings,
  type Field,
  type Findings,
  fill,
  groupsAround,
  isObject,
  isSkipped,
  type Json,
  own,
  type Path,
  parseTemplate,
  planOf,
  type ReferencePath,
  resolvePath,
  SKIPPED,
  type Step,
  stepNamedBy,
  stringifyJson,
  ValueError,
} from '@skein/flow'
import type { LastRun, LoopValues } from '../test-run/store.ts'

type Run = Pick<LastRun, 'input' | 'steps' | 'members' | 'results' | 'replies'>

const SHOWN = 160

export function formatBriefly(value: Json): string {
  const text = typeof value === 'string' ? value : stringifyJson(value)
  const cut = text.length > SHOWN ? `${text.slice(0, SHOWN)}…` : text
  return typeof value === 'string' ? `“${cut}”` : cut
}

/** What references read in the last test run. Inside a loop, they read one member's values. */
export class LastValues {
  private readonly bindings: Bindings

  constructor(
    private readonly run: Run,
    /** The steps whose loops the references stand in, the outermost first. */
    loops: readonly Step[] = [],
  ) {
    const outcomes = Object.entries(run.steps).map(([name, { error }]) => {
      const result = own(run.results, name)
      const reply = own(run.replies, name) ?? { status: null, body: null }
      return [
        name,
        { result, ...(error && { error: { code: error.code, message: error.message, ...reply } }) },
      ] as const
    })
    this.bindings = { input: run.input ?? {}, steps: new Map(outcomes) }
    for (const loop of loops) Object.assign(this.bindings, this.memberOf(loop))
  }

  /** The member that a group's frame shows, else the first of the list as it is written now. */
  private memberOf({ name, forEach, repeat }: Step): LoopValues | undefined {
    const shown = own(this.run.members, name)
    if (shown && (forEach ? 'item' in shown : repeat && 'loop' in shown)) return shown
    const list = forEach && this.fill(forEach.in)
    const [item] = list && 'value' in list && Array.isArray(list.value) ? list.value : []
    return item === undefined ? undefined : { item, index: 0 }
  }

  /** A step that was added since, has not ended or gave too much to keep has no value to show, and was not skipped. */
  private hasValueFor(path: ReferencePath): boolean {
    if (this.run.input === null) return false
    const name = stepNamedBy(path)
    if (name !== undefined) {
      const status = own(this.run.steps, name)?.status
      return own(this.run.results, name) !== undefined || status === 'skipped' || status === 'failed'
    }
    if (path.root === 'input') return Object.hasOwn(this.run.input, path.segments[0] as string)
    return path.root === 'secret' || (path.root in this.bindings && path.root !== 'error')
  }

  at(path: ReferencePath): Json | undefined {
    const value = this.hasValueFor(path) ? resolvePath(path, this.bindings) : undefined
    return value === SKIPPED ? undefined : value
  }

  private fill(setting: Json, destination?: Field): { value: Json } | { instead: string } | undefined {
    const found: Findings = { references: [], faults: [] }
    const template = parseTemplate(setting, [], found)
    const references = found.references.map(({ reference }) => reference)
    if (!references.every(({ paths }) => paths.every((path) => this.hasValueFor(path)))) return undefined
    if (references.some((reference) => isSkipped(reference, this.bindings))) return { instead: 'skipped' }
    try {
      return { value: fill(template, this.bindings, destination) }
    } catch (error) {
      if (error instanceof ValueError) return { instead: error.message }
      throw error
    }
  }

  /** What a setting would have been, if it has references and the run knows them all. */
  preview(setting: Json, destination?: Field): string | undefined {
    const filled = hasReferences(setting) ? this.fill(setting, destination) : undefined
    return filled && ('value' in filled ? formatBriefly(filled.value) : filled.instead)
  }
}

/** The values for the setting at `path` of a step. Its own list and its `if` are read before its loop starts. */
export function lastValuesAt(run: Run, document: AgentDocument, { step, path }: { step?: string; path: Path }) {
  const planned = planOf(document).byName.get(step ?? '')
  const isInOwnLoop = path[0] !== 'forEach' && path[0] !== 'if'
  const around = planned ? [...groupsAround(planned).reverse(), ...(isInOwnLoop ? [planned] : [])] : []
  return new LastValues(
    run,
    around.map((one) => one.step),
  )
}

function hasReferences(setting: Json): boolean {
  if (typeof setting === 'string') return parseTemplate(setting).type !== 'constant'
  return (Array.isArray(setting) || isObject(setting)) && Object.values(setting).some(hasReferences)
}
