import { keptYamlSchema } from '@skein/flow'
import { snapshotOf, toKept } from '@skein/flow/merge'
import * as z from 'zod'
import { inOrg } from '../../api/organization.ts'
import { getSnapshot, useDocumentStore } from '../draft/document.ts'
import { applyYaml, hasUnappliedYaml, useTypedYaml } from '../draft/typed-yaml.ts'
import { Backup } from './backup.ts'

const schema = z.object({ text: z.string(), base: z.unknown(), baseYaml: keptYamlSchema.nullish() })

/** Text that is not applied is in no draft, so the browser keeps it, and `restore` brings it back at the next visit. */
export function keepUnappliedYaml(signal: AbortSignal) {
  const { slug, agentId } = useDocumentStore.getState()
  const backup = new Backup({ kind: 'yaml', schema, slug, agentId }, signal)
  const unsubscribe = useTypedYaml.subscribe(({ typed }) =>
    backup.keep(typed?.obstacle && { text: typed.text, base: typed.base.draft, baseYaml: toKept(typed.base) }),
  )
  signal.addEventListener('abort', unsubscribe)

  async function restore() {
    const [leftover = keptByEarlierRelease(slug)] = await backup.leftovers()
    if (!leftover || signal.aborted || hasUnappliedYaml()) return
    applyYaml(leftover.text, snapshotOf(leftover.base, getSnapshot(), leftover.baseYaml))
    leftover.release()
  }
  return { backup, restore }
}

function keptByEarlierRelease(slug: string) {
  const key = `skein.yaml/${inOrg(slug)}`
  const text = sessionStorage.getItem(key)
  return text === null
    ? undefined
    : { text, base: getSnapshot().draft, baseYaml: undefined, release: () => sessionStorage.removeItem(key) }
}
