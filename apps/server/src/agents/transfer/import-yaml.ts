import { type KeptYaml, yamlOf } from '@skein/flow'
import type { YamlRow } from '@skein/store/agents'
import { groupBy } from '../../platform/group-by.ts'
import type { DraftEdit } from '../registry/drafts.ts'
import type { Bundle } from './bundle.ts'
import { type ImportedPin, pinKey } from './import-pins.ts'

/** Gives a draft the bundle's text for it. Without one, it keeps the comments that it has here. */
export function withYamlOf({ yaml = [] }: Bundle): (edit: DraftEdit) => DraftEdit {
  const byAgent = groupBy(
    yaml.filter(({ revision }) => revision === undefined),
    ({ agent }) => agent,
  )
  return (edit) => {
    const texts = (byAgent.get(edit.slug) ?? []).map(({ text }): KeptYaml => ({ text }))
    // Files that were joined may each hold the agent, and not all as it is taken.
    const exact = texts.length > 1 ? texts.find((kept) => yamlOf(edit.draft, kept) === kept.text) : undefined
    return { ...edit, yaml: exact ?? texts[0] }
  }
}

/** The texts of the revisions that are added for pins, under their numbers here. */
export function yamlOfPins({ yaml = [] }: Bundle, pins: readonly ImportedPin[]): YamlRow[] {
  const texts = new Map(yaml.map(({ agent, revision = 0, text }) => [pinKey(agent, revision), text]))
  const rows = pins.flatMap(({ agent, revision, here, fate }) => {
    const text = fate === 'added' ? texts.get(pinKey(agent, revision)) : undefined
    return text === undefined ? [] : [[pinKey(agent, here), { slug: agent, revision: here, kept: { text } }] as const]
  })
  return [...new Map(rows).values()]
}
