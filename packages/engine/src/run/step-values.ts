import {
  type Bindings,
  type Field,
  fill,
  formatReferencePath,
  type Json,
  type JsonObject,
  type ParsedSlot,
  type Path,
  type PlannedStep,
  type Reference,
  resolvePath,
  SKIPPED,
  slotKey,
  toText,
  ValueError,
  valueAt,
  withValueAt,
} from '@skein/flow'
import { describePath } from '@skein/flow/wording'

/** A step's settings, filled in for one member, round or tool call. Each is filled once, when it is first asked for. */
export class StepValues {
  private readonly filled = new Map<ParsedSlot, Json>()

  constructor(
    private readonly planned: PlannedStep,
    readonly bindings: Bindings,
    /** The declared fields that a setting is mapped to, by the setting's name. */
    private readonly destinations?: Record<string, Field>,
  ) {}

  with(more: Partial<Bindings>): StepValues {
    return new StepValues(this.planned, { ...this.bindings, ...more }, this.destinations)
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

  referencesAt(path: Path): Reference[] {
    return this.planned.slots.get(slotKey(path))?.references.map(({ reference }) => reference) ?? []
  }

  /**
   * For the trace, and for a replay to compare: the settings with their values, leaving out any that has none. Some are
   * filled later, for each tool call or for each member of the `loop`. What those read of the run stands under `references`.
   */
  shown(part: 'result' | 'loop' = 'result'): JsonObject {
    let shown: JsonObject = {}
    const references: JsonObject = {}
    for (const parsed of this.planned.slots.values()) {
      const { path, loop, args } = parsed.slot
      if (loop && part === 'result') continue
      if (part === 'loop' ? loop !== 'outside' : args) {
        for (const source of parsed.references.flatMap(({ reference }) => reference.paths)) {
          const value = resolvePath(source, this.bindings)
          if (value !== undefined && value !== SKIPPED) references[formatReferencePath(source)] = value
        }
        continue
      }
      try {
        shown = withValueAt(shown, path, this.fill(parsed))
      } catch (error) {
        // The step meets it again if it needs the value, and fails within its own span.
        if (!(error instanceof ValueError)) throw error
      }
    }
    return Object.keys(references).length > 0 ? { ...shown, references } : shown
  }

  private fill(parsed: ParsedSlot): Json {
    let value = this.filled.get(parsed)
    if (value === undefined) {
      const { path } = parsed.slot
      const label = () => describePath(path, this.planned.step)
      value = withErrorLabel(label, () => fill(parsed.template, this.bindings, this.destinations?.[slotKey(path)]))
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
