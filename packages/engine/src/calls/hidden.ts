import {
  type Bindings,
  type Json,
  type Reference,
  type ReferencePath,
  resolvePath,
  SHORTEST_HIDDEN,
  SKIPPED,
  toText,
} from '@skein/flow'
import { CallError } from '../ports.ts'
import type { Unit } from '../work/unit.ts'
import { hiddenInRun, hiddenPathsIn, labelOf } from './hidden-in-run.ts'
import type { Hidden } from './hidden-values.ts'
import { Redactor } from './redact.ts'
import { leavesOf, webAddress } from './secret-forms.ts'

export type RevealedBindings = {
  /** In these, secrets and context have their real values. Nothing filled from them may be recorded. */
  bindings: Bindings
  /** For what a service gives back. It warns of each value that it hides. */
  redactor: Pick<Redactor, 'text' | 'bytes' | 'value'>
  /** For a service's refusal: whatever the references revealed is hidden too, sensitive or not. */
  redactRefusal(refusal: Json): Json
  /** The same error, with its message hidden as a refusal is, and no warning. */
  conceal(error: unknown): unknown
}

/** `shown` is the request as the trace shows it, which tells whether a value is sent as part of a longer word. */
export async function reveal(
  unit: Unit,
  masked: Bindings,
  references: readonly Reference[],
  shown: () => Json = () => null,
): Promise<RevealedBindings> {
  const paths = hiddenPathsIn(references)
  const used = paths.flatMap(({ root, segments }) => (root === 'secret' ? [String(segments[0])] : []))
  const secrets = await unit.work(() => unit.runtime.ports.secrets(used))
  const bindings = { ...masked, secrets }
  const sent = paths.map(labelOf)
  const texts = sent.length > 0 ? leavesOf(shown()).filter((leaf) => typeof leaf === 'string') : []
  const joined = sent.filter((label) => texts.some((text) => isJoined(label, text)))
  const hidden = hiddenInRun(unit.runtime.request, secrets, sent, joined)

  const warned = new Set<string>()
  function warn(label: string): void {
    if (!warned.has(label)) unit.warn('value-hidden', warningOf(label))
    warned.add(label)
  }

  function hideInFailure(said: Json, onHide?: (label: string) => void): Json {
    const ofCall = paths.flatMap((path) => shownInFailures(path, bindings))
    return new Redactor(ofCall, onHide).value(new Redactor(hidden, onHide).value(said))
  }

  return {
    bindings,
    redactor: new Redactor(hidden, warn),
    redactRefusal: (refusal) => hideInFailure(refusal, warn),
    conceal: (error) =>
      error instanceof CallError ? new CallError(error.code, toText(hideInFailure(error.message)), error) : error,
  }
}

function warningOf(label: string): string {
  const name = label.slice(1, -1)
  return `The reply held the value of the ${name}, which was replaced by ${label}. Later steps get that text, not the value`
}

function isJoined(label: string, text: string): boolean {
  const pieces = text.split(label)
  const [before, after] = [pieces.slice(0, -1), pieces.slice(1)]
  return (
    before.some((piece) => /[A-Za-z\d\]]/.test(piece.slice(-1))) || after.some((piece) => /^[A-Za-z\d[]/.test(piece))
  )
}

/** A failure often quotes the request, so more is hidden there: the host and path of an address, too. */
function shownInFailures(path: ReferencePath, bindings: Bindings): Hidden[] {
  const value = resolvePath(path, bindings)
  if (value === SKIPPED || value === undefined || value === null) return []
  const text = toText(value)
  const label = labelOf(path)
  const address = webAddress(text.trim())
  const ofAddress: Hidden[] = address
    ? [
        [address.hostname, label, 'as-word'],
        [address.pathname + address.search, label],
        [address.pathname, label],
      ]
    : []
  const ifShort = text.trim().length > SHORTEST_HIDDEN ? 'anywhere' : 'as-word'
  return [[text, label, ifShort], [text.toLowerCase(), label, 'as-word'], ...ofAddress]
}
