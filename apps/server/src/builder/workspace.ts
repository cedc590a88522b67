import type { JsonObject, KeptYaml } from '@skein/flow'
import type { HeldDocument } from '@skein/store/agents'
import { draftWithYaml, saveDraft } from '../agents/service.ts'
import type { Scope } from '../evaluations/context.ts'

/** `id` tells the agent from an earlier one with its slug. */
export type Draft = { id: string; draft: JsonObject; yaml: KeptYaml | null; version: number }

/** The version and the id are those that were read. A new agent has the version null. */
export type DraftChange = Pick<Draft, 'draft'> & {
  slug: string
  version: number | null
  id?: string
  yaml?: KeptYaml | null
}

/** Where the building tools work: on the saved drafts, or on the copy that a proposal of the assistant holds. */
export type Workspace = {
  scope: Scope
  /** Throws `not-found` if there is no such agent. */
  readDraft(slug: string): Promise<Draft>
  /** Throws `stale-draft` if the draft has moved on since that version. */
  saveDraft(change: DraftChange): Promise<{ version: number }>
  /** What stands in for saved drafts in checks, tests and evaluations. */
  copies(): Promise<HeldDocument[]>
  /** While the assistant works. `before` is the draft as the person had it. */
  proposal?: { id: string; agent: string; before: JsonObject }
}

export function savedDrafts(scope: Scope): Workspace {
  return {
    scope,
    async readDraft(slug) {
      const { id, draft, yaml = null, version } = await draftWithYaml(scope, slug)
      return { id, draft: draft as JsonObject, yaml, version }
    },
    saveDraft: (change) => saveDraft(scope, { ...change, isFirstTry: true }),
    copies: async () => [],
  }
}
