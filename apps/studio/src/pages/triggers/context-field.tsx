import { isObject, type Json } from '@skein/flow'
import { useState } from 'react'
import { ValueInput } from '../../shared/values/value-input.tsx'
import { Checkbox, Field } from '../../ui/index.ts'

/** Stored context is never read back, so an empty field keeps it. */
export function useContextField(isStored = false) {
  const [context, setContext] = useState<Json>()
  const [hidden, setHidden] = useState(true)
  const problem = context !== undefined && !isObject(context) && 'Context is a JSON object, such as { "userId": "42" }'
  const hint = isStored
    ? 'Context is stored. Leave this empty to keep it, or enter { } to remove it.'
    : 'Optional, for <<context.key>>. It is stored encrypted, and is never shown again.'
  const field = (
    <>
      <Field label="Context" hint={hint} error={problem}>
        <ValueInput field={{ type: 'object' }} value={context} onChange={setContext} />
      </Field>
      {isObject(context) && (
        <Checkbox
          checked={hidden}
          onChange={setHidden}
          label="Sensitive: hide its values in replies, as for a secret"
        />
      )}
    </>
  )
  const values = isObject(context) ? { context, sensitive: hidden ? Object.keys(context) : [] } : {}
  return { field, problem, values }
}
