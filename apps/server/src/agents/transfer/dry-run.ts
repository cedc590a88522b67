import { mapInSlices } from '@skein/engine'
import { isEqual, type Problem } from '@skein/flow'
import type { Scope } from '../context.ts'
import type { ImportRequest } from '../deploy/schemas.ts'
import type { DraftEdit } from '../registry/drafts.ts'
import { registryOf } from '../registry/registry.ts'
import { agentChanges } from './agent-changes.ts'
import type { Lack } from './answers.ts'
import { beginImport, checkImport } from './check-import.ts'
import { firstRefusal } from './import.ts'
import { lacksOf } from './lacks.ts'

async function check(scope: Scope, request: ImportRequest) {
  const begun = await beginImport(scope, request)
  const checked = await checkImport(scope, await registryOf(scope), request, begun)
  const { findings } = begun
  const { refusals, changes, gates, missingRights } = findings
  const ofUnread = () =>
    refusals.flatMap(({ details }) => details.problems ?? []).filter((one): one is Problem => one.agent !== undefined)
  const dryRun = {
    ok: refusals.length === 0,
    changes: [...(checked ? await agentChanges(checked, request) : []), ...changes],
    missing: checked ? await lacksOf(checked, findings) : [],
    missingRights: [...missingRights],
    gates,
    problems: checked?.problems ?? ofUnread(),
    refusals: refusals.map(({ code, message }) => ({ code, message })),
  }
  return { checked, findings, dryRun }
}

/** What `importAgents` would do with the same request, and every reason for which it would refuse. Nothing changes. */
export const dryRunImport = async (scope: Scope, request: ImportRequest) => (await check(scope, request)).dryRun

type Effect = 'new' | 'same' | 'replaces' | 'kept'

/** For the studio: the dry run, with what becomes of each draft and pin. */
export async function previewImport(org: Scope, request: ImportRequest) {
  const { checked, findings, dryRun } = await check(org, request)
  if (!checked || checked.unsound.length > 0) throw firstRefusal(findings)
  const { drafts, kept, pins, problems } = checked
  const rows = new Map((await org.app.drafts.all(org)).map((row) => [row.slug, row]))
  const effectOf = ({ slug, draft }: DraftEdit): Effect =>
    rows.has(slug) ? (isEqual(rows.get(slug)?.draft, draft) ? 'same' : 'replaces') : 'new'
  const lacking = (kind: Lack['kind']) => dryRun.missing.flatMap((one) => (one.kind === kind ? one.name : []))
  return {
    agents: [
      ...(await mapInSlices(drafts, (edit) => ({ slug: edit.slug, effect: effectOf(edit) }))),
      ...kept.map((slug) => ({ slug, effect: 'kept' as Effect })),
    ],
    versions: Object.fromEntries(drafts.map(({ slug }) => [slug, rows.get(slug)?.draftVersion ?? null])),
    pins,
    problems,
    missing: {
      agents: lacking('agent'),
      models: lacking('model'),
      knowledge: lacking('knowledge'),
      mcpServers: lacking('mcpServer'),
      connections: lacking('connection'),
      secrets: lacking('secret'),
      variables: lacking('variable'),
    },
    dryRun,
  }
}
