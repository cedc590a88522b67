// A trigger is stored in the original names of its agent's inputs, so it fits every revision across a rename.
import {
  type AgentDocument,
  conform,
  inOriginalNames,
  inPresentNames,
  type JsonObject,
  originalName,
  own,
  presentName,
  resolvePath,
  SKIPPED,
} from '@skein/flow'
import { type HookSettings, parseSource, type TriggerSettings } from './schemas.ts'

const sameNameInBody = (name: string) => (/^[a-z]\w*$/i.test(name) ? `body.${name}` : `body[${JSON.stringify(name)}]`)

/** An input without a mapping reads the member of its own name, and the sender knows nothing of a rename. */
function withInputsRenamed(settings: HookSettings, inputs: string[], rename: (name: string) => string): HookSettings {
  const entries = [...new Set([...Object.keys(settings.mapping), ...inputs])].flatMap((name) => {
    const [source, renamed] = [own(settings.mapping, name), rename(name)]
    if (renamed === name) return source === undefined ? [] : [[name, source]]
    return source === sameNameInBody(renamed) ? [] : [[renamed, source ?? sameNameInBody(name)]]
  })
  return { ...settings, mapping: Object.fromEntries(entries) }
}

export function storedSettings(settings: TriggerSettings, document: AgentDocument): TriggerSettings {
  if (settings.kind === 'schedule') {
    return { ...settings, input: inOriginalNames(document, 'inputs', settings.input as JsonObject) }
  }
  return withInputsRenamed(settings, Object.keys(document.inputs ?? {}), (name) =>
    originalName(document, 'inputs', name),
  )
}

export const scheduledInput = (stored: Record<string, unknown>, document: AgentDocument) =>
  inPresentNames(document, 'inputs', stored as JsonObject)

function presentHook(stored: HookSettings, document: AgentDocument): HookSettings {
  const inputs = Object.keys(document.inputs ?? {}).map((name) => originalName(document, 'inputs', name))
  return withInputsRenamed(stored, inputs, (name) => presentName(document, 'inputs', name))
}

export function presentSettings(stored: TriggerSettings, document: AgentDocument): TriggerSettings {
  if (stored.kind === 'webhook') return presentHook(stored, document)
  return { ...stored, input: scheduledInput(stored.input, document) }
}

/** Senders send far more than an agent asks for, so the rest is ignored. */
export function deliveredInput(stored: HookSettings, document: AgentDocument, delivery: JsonObject): JsonObject {
  const { mapping } = presentHook(stored, document)
  const entries = Object.entries(document.inputs ?? {}).flatMap(([name, field]) => {
    const path = parseSource(own(mapping, name) ?? sameNameInBody(name))
    const value = path && resolvePath(path, { input: delivery, steps: new Map() })
    if (value === undefined || value === SKIPPED) return []
    // Within an object, the sender may use a renamed field's original name or its present one.
    const followed = inPresentNames(document, 'inputs', { [originalName(document, 'inputs', name)]: value })
    const { misfits } = conform(followed, { [name]: field }, { unknownKeys: 'refuse', file: (_, file) => file })
    return [[name, misfits.length === 0 ? own(followed, name) : value]]
  })
  return Object.fromEntries(entries)
}
