import { LONG_SECRET, own, planOf, type Reference, type ReferencePath, toText } from '@skein/flow'
import { documentsInTree, type RunRequest } from '../run-request.ts'
import { type Hidden, HiddenValues } from './hidden-values.ts'
import { leavesOf, partsOf } from './secret-forms.ts'

type Secrets = ReadonlyMap<string, string>

export const hiddenPathsIn = (references: readonly Reference[]) =>
  references.flatMap(({ paths }) => paths).filter(({ root }) => root === 'secret' || root === 'context')

export const labelOf = ({ root, segments }: ReferencePath) => `[${root} ${String(segments[0])}]`

const labelsByRun = new WeakMap<RunRequest, string[]>()

/** Of the secrets and context that any agent of the call tree names. A service may keep one and show it to a later call. */
function labelsNamedIn(request: RunRequest): string[] {
  const known = labelsByRun.get(request)
  if (known) return known
  const references = documentsInTree(request).flatMap((document) =>
    planOf(document).all.flatMap((step) => step.references),
  )
  const labels = [...new Set(hiddenPathsIn(references).map(labelOf))]
  labelsByRun.set(request, labels)
  return labels
}

// Working out the forms costs more than a call, and the organization's secrets are the same map until one changes.
const bySecrets = new WeakMap<Secrets, Map<string, HiddenValues>>()

/**
 * What to hide in the reply to one call, which sends the values labelled `sent`. Short values, and the parts of a value,
 * count only where they are used, or they would garble every reply of the organization. `joined` were sent within a word.
 */
export function hiddenInRun(request: RunRequest, secrets: Secrets, sent: string[], joined: string[]): HiddenValues {
  const ofSecrets = [...secrets].map(([name, value]): Hidden => [value, `[secret ${name}]`])
  const ofContext = request.sensitive.flatMap((key) =>
    leavesOf(own(request.context, key) ?? null)
      .filter((leaf) => leaf !== null && typeof leaf !== 'boolean')
      .map((leaf): Hidden => [toText(leaf), `[context ${key}]`]),
  )
  const whole = [...ofContext, ...ofSecrets]
  const used = new Set(whole.length > 0 ? [...labelsNamedIn(request), ...sent] : [])
  const ofUsed = whole.flatMap(([value, label]): Hidden[] => {
    if (!used.has(label)) return []
    // It loses its capitals if it is part of a host.
    const lowered = /^[\w-]+$/.test(value.trim()) && /[A-Z]/.test(value) ? [value.toLowerCase()] : []
    if (value.trim().length >= LONG_SECRET) return [...partsOf(value), ...lowered].map((part) => [part, label])
    return [value, ...lowered].map((one) => [one, label, joined.includes(label) ? 'anywhere' : 'as-word'])
  })
  const build = () => new HiddenValues([...whole, ...ofUsed])
  if (ofContext.length > 0) return build()

  const built = bySecrets.get(secrets) ?? new Map<string, HiddenValues>()
  const key = [...new Set(ofUsed.map(([, label, ifShort]) => `${label}${ifShort}`))].join()
  const hidden = built.get(key) ?? build()
  bySecrets.set(secrets, built.set(key, hidden))
  return hidden
}
