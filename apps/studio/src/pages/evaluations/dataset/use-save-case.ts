import { isEqual, isObject, type Json, own, withValueAt } from '@skein/flow'
import { useRef } from 'react'
import { isStale } from '../../../api/errors.ts'
import { client, type RouterOutputs } from '../../../api/trpc.ts'
import type { Case } from '../../../shared/evaluations/queries.ts'

type Stored = Pick<RouterOutputs['evals']['cases'][number], 'position' | 'hash' | 'case'>
/** A case after this tab's saves, and the hashes that it had before each of them. */
type Saved = { now: Stored; before: string[] }

/** `now`, with whatever differs between `from` and `to`. */
export function withEdits<Value extends Json | undefined>(now: Value, from: Json | undefined, to: Value): Value {
  if (isEqual(from, to)) return now
  if (isEqual(from, now) || !isObject(now) || !isObject(from) || !isObject(to)) return to
  return Object.keys({ ...from, ...to }).reduce(
    (merged, key) => withValueAt(merged, [key], withEdits(own(now, key), own(from, key), own(to, key))),
    now,
  )
}

/**
 * Saves an edit of the case that the person `saw`. Going from cell to cell, they begin an edit before the last has
 * shown, so it follows their own saves of that case. Anyone else's change gets it refused.
 */
export function useSaveCase(key: { slug: string; name: string }) {
  const saves = useRef(new Map<number, Promise<Saved | undefined>>()).current

  async function save(saw: Stored, edit: (given: Case) => Case): Promise<Saved> {
    const last = await saves.get(saw.position)
    const { now, before } = last && [last.now.hash, ...last.before].includes(saw.hash) ? last : { now: saw, before: [] }
    const { position, hash } = now
    const given = edit(now.case as Case)
    const at = await client.evals.changeCase.mutate({ ...key, at: { position, hash }, case: given })
    return { now: { ...at, case: given }, before: [...before, hash] }
  }

  return (saw: Stored, edit: (given: Case) => Case) => {
    const last = saves.get(saw.position)
    const saving = save(saw, edit)
    saves.set(
      saw.position,
      saving.catch((error) => (isStale(error) ? undefined : last)),
    )
    return saving
  }
}
