import { errorsOf, IMPORTED_FOR_PIN } from '@skein/flow'
import { RevisionRepository, YamlRepository } from '@skein/store/agents'
import type { AuditEvent } from '@skein/store/team'
import { auditAll } from '../../access/audit/log.ts'
import type { Scope } from '../context.ts'
import { prepareRelease, prepareRevisions } from '../deploy/prepare-release.ts'
import type { ImportRequest } from '../deploy/schemas.ts'
import { prepareEdits, writeDrafts } from '../registry/drafts.ts'
import { agentChanges } from './agent-changes.ts'
import type { Change } from './answers.ts'
import { describeItem } from './bundle.ts'
import { beginImport, type CheckedImport, checkImport } from './check-import.ts'
import { listOf } from './differences.ts'
import type { Findings } from './findings.ts'
import { yamlOfPins } from './import-yaml.ts'

/** All or nothing: what is large is stored unseen, and one transaction then switches everything. */
export async function importAgents(scope: Scope, request: ImportRequest) {
  const begun = await beginImport(scope, request)
  const { findings } = begun
  if (findings.missingRights.size > 0) throw firstRefusal(findings)
  return scope.app.registries.change(scope, async (current) => {
    const checked = await checkImport(scope, current, request, begun)
    if (!checked || findings.refusals.length > 0) throw firstRefusal(findings)
    const { drafts, planned, problems } = checked
    const { changes, addresses } = findings
    await write(scope, request, checked, [...(await agentChanges(checked, request)), ...changes])
    const revisions = new Map(planned.map(({ slug, revision }) => [slug, revision]))
    const errors = errorsOf(problems)
    return {
      agents: drafts.map(({ slug }) => ({ slug, revision: revisions.get(slug) ?? null })),
      warnings: problems.filter(({ severity }) => severity === 'warning'),
      ...(errors.length > 0 && { errors }),
      ...(changes.length > 0 && { changes }),
      ...(addresses.length > 0 && { addresses }),
    }
  })
}

/** A missing right comes first. Then come the agents' own errors, from which those of their parts often follow. */
export function firstRefusal({ refusals }: Findings) {
  return (
    refusals.find(({ status }) => status === 403) ??
    refusals.find(({ code, details }) => details.problems && code !== 'invalid-input') ??
    refusals[0]
  )
}

async function write(scope: Scope, request: ImportRequest, checked: CheckedImport, changes: Change[]) {
  const { parts, onlyPinned, registry, planned } = checked
  const edits = await prepareEdits(checked.drafts)
  const [live, pinned] = [await prepareRevisions(scope, checked.live), await prepareRevisions(scope, onlyPinned)]
  const release = request.deploy
    ? await prepareRelease(scope, registry, planned, { note: request.note, drafts: checked.drafts })
    : undefined
  const ofPins = onlyPinned.map(
    ({ slug, revision }): AuditEvent => ({ action: 'agent.revision-imported', subject: slug, details: { revision } }),
  )
  let isWritten = false
  try {
    for (const part of parts) await part.prepare?.()
    await scope.db.transaction(async (db) => {
      const writing = { ...scope, db }
      await writeDrafts(writing, edits)
      await auditAll(writing, [eventOf(request, changes), ...ofPins])
      await new RevisionRepository(db).create(live, scope.actor.name, request.note || null)
      await new RevisionRepository(db).create(pinned, scope.actor.name, IMPORTED_FOR_PIN)
      await new YamlRepository(db).save(yamlOfPins(request, checked.pins))
      await release?.(writing)
      // Before the parts, since a guard looks here for changes that others have made.
      for (const onRelease of checked.onRelease) await onRelease?.(writing)
      for (const part of parts) await part.write(writing)
    })
    isWritten = true
  } finally {
    for (const part of parts) await part.finish?.(isWritten)
  }
}

function eventOf({ deploy = false }: ImportRequest, changes: Change[]): AuditEvent {
  function items(effect: Change['effect']) {
    const found = changes.filter((one) => one.effect === effect).map((one) => describeItem(one).replace('the ', ''))
    return found.length > 0 ? found : undefined
  }
  return {
    action: 'agent.imported',
    subject: listOf(changes.flatMap(({ kind, name }) => (kind === 'agent' ? name : []))),
    details: { deployed: deploy, added: items('new'), changed: items('changed'), skipped: items('skipped') },
  }
}
