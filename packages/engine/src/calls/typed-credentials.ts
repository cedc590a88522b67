import { toText } from '@skein/flow'
import { CallError, type TypedCredential } from '../ports.ts'
import type { RevealedBindings } from './hidden.ts'
import { Redactor } from './redact.ts'

export function credentialRedactor(credentials: TypedCredential[], onHide?: (label: string) => void): Redactor {
  return new Redactor(
    credentials.map(({ value, label }) => [value, label, 'as-word']),
    onHide,
  )
}

/** Hides, as well, what was typed into the settings of a connection or an MCP server in place of a secret. */
export function alsoHiding(
  revealed: RevealedBindings,
  credentials: TypedCredential[],
  onHide: (label: string) => void,
): RevealedBindings {
  if (credentials.length === 0) return revealed
  const told = new Set<string>()
  function tellOnce(label: string): void {
    if (!told.has(label)) onHide(label)
    told.add(label)
  }
  const inReplies = credentialRedactor(
    credentials.filter(({ onlyInFailures }) => !onlyInFailures),
    tellOnce,
  )
  const inFailures = credentialRedactor(credentials)
  const { redactor } = revealed
  return {
    bindings: revealed.bindings,
    redactor: {
      text: (text) => inReplies.text(redactor.text(text)),
      bytes: (bytes) => inReplies.bytes(redactor.bytes(bytes)),
      value: (value) => inReplies.value(redactor.value(value)),
    },
    redactRefusal: (refusal) => inFailures.value(revealed.redactRefusal(refusal)),
    conceal(thrown) {
      const error = revealed.conceal(thrown)
      return error instanceof CallError
        ? new CallError(error.code, toText(inFailures.value(error.message)), error)
        : error
    },
  }
}
