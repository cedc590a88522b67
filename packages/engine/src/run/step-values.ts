import {
  type Bindings,
  type Field,
  type FillOptions,
  fill,
  formatReferencePath,
  formatWithoutMarks,
  type Json,
  type JsonObject,
  loopValueReadBy,
  type ParsedSlot,
  type Path,
  type PlannedStep,
  type Reference,
  type ReferencePath,
  referenceValue,
  resolvePath,
  SKIPPED,
  slotKey,
  toText,
  ValueError,
  valueAt,
  withValueAt,
} from '@skein/flow'
import { describePath } from '@skein/flow/wording'
import type { RunBindings } from './large-values.ts'

/** A step's settings, filled in for one member, round or tool call. Each is filled once, when it is first asked for. */
export class StepValues {
  private readonly filled = new Map<ParsedSlot, Json>()

  constructor(
    readonly planned: PlannedStep,
    readonly bindings: RunBindings,
    /** The declared fields that a setting is mapped to, by the setting's name. */
    private readonly destinations?: Record<string, Field>,
    private readonly options?: FillOptions,
  ) {}

  with(more: Partial<Omit<Bindings, 'steps'>>): StepValues {
    return new StepValues(this.planned, { ...this.bindings, ...more }, this.destinations, this.options)
  }

  /** For a setting whose fields are known only once the step runs. */
  mappedTo(path: Path, destination: Field, options?: FillOptions): StepValues {
    return new StepValues(this.planned, this.bindings, { [slotKey(path)]: destination }, options)
  }

  /** `undefined` for a setting that was left out. */
  optional(path: Path): Json | undefined {
    const parsed = this.planned.slots.get(slotKey(path))
    if (parsed) return this.fill(parsed)
    const { step } = this.planned
    // Its references were neither checked nor waited for, and to take it as left out would hide that.
    if (valueAt(step, path) !== undefined) throw new Error(`The kind ${step.kind} has no slot for ${slotKey(path)}`)
    return undefined
  }

  get(path: Path): Json {
    return this.optional(path) ?? null
  }

  text(path: Path): string {
    return toText(this.get(path))
  }

  /** The value of one reference in the statement at `path`. */
  bound(reference: Reference, path: Path): Json {
    const label = () => describePath(path, this.planned.step)
    return withErrorLabel(label, () => referenceValue(reference, this.bindings))
  }

  referencesAt(path: Path): Reference[] {
    return this.planned.slots.get(slotKey(path))?.references.map(({ reference }) => reference) ?? []
  }

  /**
   * For the trace, and for a replay to compare: the settings with their values, leaving out any that has none. Some are
   * filled later: for each tool call, for each member of the `loop`, or by a group's steps. What those read of the run
   * stands under `references`. For a group's `member` that is only what loops give, since its loop has the rest.
   */
  shown(part: 'result' | 'loop' | 'member' = 'result'): JsonObject {
    const { slots, inside, reads } = this.planned
    if (inside && part === 'member') return this.valuesAt(reads.filter(loopValueReadBy))
    let shown: JsonObject = {}
    const later = inside ? [...reads] : []
    for (const parsed of slots.values()) {
      const { path, role, args, isStatement } = parsed.slot
      if (role === 'condition' || role === 'output' || (role && part !== 'loop')) continue
      if (part === 'loop' ? role !== 'list' : args) {
        later.push(...parsed.references.flatMap(({ reference }) => reference.paths))
        continue
      }
      try {
        shown = withValueAt(shown, path, isStatement ? parsed.value : this.fill(parsed))
        if (isStatement) shown = { ...shown, ...this.valuesBoundIn(parsed) }
      } catch (error) {
        // The step meets it again if it needs the value, and fails within its own span.
        if (!(error instanceof ValueError)) throw error
      }
    }
    if (!inside && later.length === 0) return shown
    return { ...shown, ...this.valuesAt(later), ...(inside && this.outcomesOutside()) }
  }

  private valuesBoundIn({ references, slot }: ParsedSlot): JsonObject {
    const values = references
      .filter(({ reference }) => !reference.isArgument)
      .map(({ reference }) => [formatWithoutMarks(reference), this.bound(reference, slot.path)])
    return values.length > 0 ? { values: Object.fromEntries(values) } : {}
  }

  private valuesAt(paths: ReferencePath[]): JsonObject {
    const references: JsonObject = {}
    for (const source of paths) {
      const value = resolvePath(source, this.bindings)
      if (value !== undefined && value !== SKIPPED) references[formatReferencePath(source)] = value
    }
    return Object.keys(references).length > 0 ? { references } : {}
  }

  /** What decides which of a group's steps run. */
  private outcomesOutside(): JsonObject {
    const { gatedWithinBy, reads } = this.planned
    const arms = gatedWithinBy.map((name) => [name, this.bindings.steps.get(name)?.arm ?? null])
    const skipped = new Set(
      reads.filter((path) => resolvePath(path, this.bindings) === SKIPPED).map(formatReferencePath),
    )
    return {
      ...(arms.length > 0 && { arms: Object.fromEntries(arms) }),
      ...(skipped.size > 0 && { skipped: [...skipped].sort() }),
    }
  }

  private fill(parsed: ParsedSlot): Json {
    let value = this.filled.get(parsed)
    if (value === undefined) {
      const { path } = parsed.slot
      const label = () => describePath(path, this.planned.step)
      value = withErrorLabel(label, () =>
        fill(parsed.template, this.bindings, this.destinations?.[slotKey(path)], this.options),
      )
      this.filled.set(parsed, value)
    }
    return value
  }
}

/** Adds the setting's label to a failure to fill it. */
export function withErrorLabel<T>(label: () => string, compute: () => T): T {
  try {
    return compute()
  } catch (error) {
    throw error instanceof ValueError
      ? new ValueError(error.code, `in ${label()}, ${error.message}`, error.secretMissing)
      : error
  }
}
