import { mapInSlices } from '@skein/engine'
import { commentsInYaml, isEqual, readDocument } from '@skein/flow'
import { AgentRepository, DRAFT, parseAgent } from '@skein/store/agents'
import type { ImportRequest } from '../deploy/schemas.ts'
import type { DraftEdit } from '../registry/drafts.ts'
import { textsOf } from '../registry/yaml.ts'
import type { Change } from './answers.ts'
import type { CheckedImport } from './check-import.ts'
import { describeDifference, listOf } from './differences.ts'

/** A deploy is compared with what is deployed, and any other import with the draft. */
export async function agentChanges(checked: CheckedImport, { deploy }: ImportRequest): Promise<Change[]> {
  const { scope, drafts, kept, registry, onlyPinned } = checked
  const rows = new Map((await new AgentRepository(scope.db).findAll(drafts)).map((row) => [row.slug, row]))
  const read = (raw: unknown) => readDocument(raw, scope.app.settings.limits).document

  async function changeOf({ slug, draft, yaml }: DraftEdit): Promise<[Change['effect'], string?]> {
    const row = rows.get(slug)
    if (!row) return ['new']
    const saved = parseAgent(row).draft
    const deployed = registry.agents.get(slug)?.deployed
    const losesDraft = !isEqual(saved, draft)
    if (deploy && !deployed) return ['new', `It has only been a draft here${losesDraft ? ', which is replaced' : ''}`]
    const before = deploy && deployed ? await registry.document(slug, deployed) : saved
    if (!isEqual(before, draft)) {
      const ofEdits = losesDraft && !isEqual(saved, before) ? '. Replaces an edited draft' : ''
      return ['changed', describeDifference(read(before), read(draft)) + ofEdits]
    }
    if (losesDraft) return ['changed', `r${deployed} stays deployed, and replaces an edited draft`]
    if (!yaml) return ['same']
    const [text = ''] = await textsOf(scope, [{ slug, revision: DRAFT, document: saved }])
    return isEqual(commentsInYaml(text), commentsInYaml(yaml.text)) ? ['same'] : ['changed', 'Only its comments']
  }

  function withPins(name: string, [effect, summary]: [Change['effect'], string?]): Change {
    const added = onlyPinned.flatMap(({ slug, revision }) => (slug === name ? `r${revision}` : []))
    if (added.length === 0) return { kind: 'agent', name, effect, ...(summary && { summary }) }
    const sentences = [summary, `Gains ${listOf(added)} for a pin`].filter(Boolean)
    return { kind: 'agent', name, effect: effect === 'new' ? effect : 'changed', summary: sentences.join('. ') }
  }

  return [
    ...(await mapInSlices(drafts, async (edit) => withPins(edit.slug, await changeOf(edit)))),
    ...kept.map((slug) => withPins(slug, ['kept', 'It is only pinned, so its draft and what is deployed stay'])),
  ]
}
