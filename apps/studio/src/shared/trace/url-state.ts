import { useNavigate, useSearch } from '@tanstack/react-router'
import { useCallback, useMemo } from 'react'
import * as z from 'zod'

/** A search parameter that counts as absent when it is not of its type, as in a mistyped address. */
export const param = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined)

/** Some of the address's search parameters, and a way to change them that leaves the others alone. */
export function useUrlState<State extends object>(schema: z.ZodType<State>) {
  const search: object = useSearch({ strict: false })
  const navigate = useNavigate()
  const state = useMemo(() => schema.parse(search), [schema, search])
  const change = useCallback(
    (changed: Partial<State>) =>
      void navigate({ to: '.', search: (before: object) => ({ ...before, ...changed }), replace: true }),
    [navigate],
  )
  return [state, change] as const
}

const pickedSchema = z.object({ span: param(z.int().min(0)) })

/** The span that the person picked. */
export function usePickedSpan() {
  const [{ span }, change] = useUrlState(pickedSchema)
  return [span, useCallback((picked: number | undefined) => change({ span: picked }), [change])] as const
}
