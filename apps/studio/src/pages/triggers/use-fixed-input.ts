import type { Fields, JsonObject } from '@skein/flow'
import { useState } from 'react'

/** A trigger's fixed input, for its form. One that a deploy has since removed has no control, so it must not block saving. */
export function useFixedInput(stored: object | undefined, inputs: Fields) {
  return useState(
    () => Object.fromEntries(Object.entries(stored ?? {}).filter(([name]) => name in inputs)) as JsonObject,
  )
}
