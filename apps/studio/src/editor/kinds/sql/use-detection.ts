import {
  type Fields,
  formatReference,
  mapValues,
  own,
  referencesInText,
  referenceTypesAt,
  type StepOf,
} from '@skein/flow'
import { useMutation } from '@tanstack/react-query'
import { useEffect, useEffectEvent } from 'react'
import { lacks } from '../../../api/rights.ts'
import { client, type RouterInputs } from '../../../api/trpc.ts'
import { getChecked } from '../../draft/index.ts'

const PAUSE_MS = 700

type Question = Required<RouterInputs['connections']['columns']> & { isPressed: boolean }

/** A column's type may depend on those of the values, as that of `quantity * <<input.rate>>` does. */
function typesOfReferences({ name, query }: StepOf<'sql'>) {
  const types = referenceTypesAt(getChecked(), { step: name, path: ['query'] })
  const entries = referencesInText(query).map((reference) => {
    const { type } = types.result(reference)
    return [formatReference(reference), type === 'null' ? 'any' : type] as const
  })
  return Object.fromEntries(entries)
}

/** The declared columns that the statement lacks, and those whose type the database was asked about and did not keep. */
function misfitsOf(columns: Fields, detected: Fields, { declared }: Question): string[] {
  return Object.entries(columns).flatMap(([name, { type }]) => {
    const found = own(detected, name)?.type
    if (!found) return `${name} is missing`
    const isOther = own(declared, name) === type && found !== type && found !== 'any' && type !== 'any'
    return isOther ? `${name} is of the type ${found}` : []
  })
}

/** What the database says of the statement as it is now. With declared columns, it is also asked once typing pauses. */
export function useDetection(step: StepOf<'sql'>) {
  const { connection: name, query, columns = {} } = step
  const { mutateAsync, variables, data, error, isPending } = useMutation({
    mutationFn: ({ isPressed: _, ...asked }: Question) => client.connections.columns.mutate(asked),
  })
  const asked = variables?.name === name && variables.query === query ? variables : undefined

  function ask(isPressed: boolean): Promise<Fields | undefined> {
    const declared = mapValues(columns, ({ type }) => type)
    return mutateAsync({ name, query, references: typesOfReferences(step), declared, isPressed }).catch(() => undefined)
  }

  const askQuietly = useEffectEvent(() => ask(false))
  const needsCheck = !asked && Object.keys(columns).length > 0 && !lacks('drafts:write')
  useEffect(() => {
    if (!needsCheck || !name || !query.trim()) return
    const timer = setTimeout(askQuietly, PAUSE_MS)
    return () => clearTimeout(timer)
  }, [needsCheck, name, query])

  return {
    detect: () => ask(true),
    isPressed: asked?.isPressed ?? false,
    isPending,
    error: asked && error,
    detected: asked && data,
    misfits: asked && data ? misfitsOf(columns, data, asked) : [],
  }
}
