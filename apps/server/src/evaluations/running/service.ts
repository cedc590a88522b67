import { setTimeout as sleep } from 'node:timers/promises'
import { type DatasetRow, endEvaluation, openRunsOf } from '@skein/store/evals'
import { deleteEndedScratch } from '@skein/store/memory'
import { requireAgents } from '../../access/rights/permissions.ts'
import { type CallTree, fixCallTree } from '../../agents/registry/call-tree.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { bindOrg } from '../../platform/context.ts'
import { invalidInput } from '../../platform/errors.ts'
import type { BasedOn } from '../../platform/stale.ts'
import { cancelRun } from '../../runs/cancel.ts'
import type { Org, Scope } from '../context.ts'
import { type DatasetKey, findDataset, holdDataset, refuseIfDatasetChanged } from '../datasets/service.ts'
import { type CountedEvaluation, withGaps } from '../results/gaps.ts'
import { hashOfTree, hashWithStandIns } from '../results/hashes.ts'
import type { EvaluationRequest, Options } from '../results/options.ts'
import type { EvaluationKey } from '../results/read.ts'
import { findEvaluation } from '../results/read.ts'
import { createEvaluation } from './create.ts'
import { ENDED } from './evaluator.ts'
import { keyPrefixOf } from './run-once.ts'
import { checkStandIns } from './stand-ins.ts'

/** A message that an evaluation has ended may be lost, so a waiter also looks this often. */
const LOOK_AGAIN_MS = 1_000

/** What an evaluation runs, whichever cases it is given. */
export type FixedRequest = { tree: CallTree; treeHash: string; options: Options }

export async function startEvaluation(
  scope: Scope,
  key: DatasetKey,
  request: EvaluationRequest,
  basedOn?: BasedOn,
): Promise<CountedEvaluation> {
  ;(await registryOf(scope)).agent(key.slug)
  await findDataset(scope, key)
  return startFixed(scope, key, await fixRequest(scope, key.slug, request), basedOn)
}

export async function fixRequest(
  scope: Scope,
  slug: string,
  { revision, documents, ...options }: EvaluationRequest,
): Promise<FixedRequest> {
  requireAgents(scope.actor, options.drafts)
  // A revision stands in for its own agent too, so that a ring of calls comes back to it as it would once deployed.
  const tree = await fixCallTree(scope, {
    agent: slug,
    revision: revision === 'draft' ? revision : undefined,
    drafts: options.drafts.filter((other) => other !== slug),
    revisions: { ...options.revisions, ...(revision !== 'draft' && { [slug]: revision }) },
    documents,
    canaries: false,
  })
  const unusedModels = await checkStandIns(scope, tree, options.models)
  const { hash } = await hashOfTree(
    scope,
    slug,
    async (agent, pin) => tree.agents(agent, pin)?.document,
    tree.variables,
  )
  return { tree, treeHash: hashWithStandIns(hash, options.models), options: { ...options, unusedModels } }
}

/** Holds the dataset for `work`, unless it has changed or is empty. */
export function holdCases<T>(
  scope: Scope,
  key: DatasetKey,
  basedOn: BasedOn,
  work: (dataset: DatasetRow) => Promise<T>,
): Promise<T> {
  return holdDataset(scope, key, async () => {
    const dataset = await findDataset(scope, key)
    refuseIfDatasetChanged(key.name, basedOn, dataset)
    if (dataset.size === 0) throw invalidInput([{ field: '', message: `The dataset ${key.name} has no cases` }])
    return work(dataset)
  })
}

export async function startFixed(
  scope: Scope,
  key: DatasetKey,
  { tree, treeHash, options }: FixedRequest,
  basedOn?: BasedOn,
): Promise<CountedEvaluation> {
  const row = await holdCases(scope, key, basedOn, (dataset) =>
    createEvaluation(scope, dataset, tree, { treeHash, options: JSON.stringify(options) }),
  )
  await scope.app.evaluator.take(bindOrg(scope), row.id)
  return withGaps(scope, row)
}

/** Gives it once it has ended, or as it stands if the server stops or the signal aborts first. */
export async function waitForEvaluation(
  org: Org,
  key: EvaluationKey,
  signal?: AbortSignal,
): Promise<CountedEvaluation> {
  const { stopping } = org.app.evaluator
  for (;;) {
    const woken = new AbortController()
    const wake = () => woken.abort()
    const unsubscribe = org.app.peers.subscribe<string>(ENDED, (id) => id === key.id && wake())
    stopping.addEventListener('abort', wake)
    signal?.addEventListener('abort', wake)
    try {
      const row = await findEvaluation(org, key)
      if (row.status !== 'running' || stopping.aborted || signal?.aborted) return row
      await sleep(LOOK_AGAIN_MS, null, { signal: woken.signal }).catch(() => {})
    } finally {
      unsubscribe()
      stopping.removeEventListener('abort', wake)
      signal?.removeEventListener('abort', wake)
    }
  }
}

/** The verdicts so far stay. An evaluation that has ended stays as it is. */
export async function cancelEvaluation(org: Org, key: EvaluationKey): Promise<CountedEvaluation> {
  const { id, status } = await findEvaluation(org, key)
  if (status === 'running') {
    await endEvaluation(org.db, id, 'cancelled')
    await org.app.peers.publish(ENDED, id)
    await Promise.all((await openRunsOf(org.db, keyPrefixOf(id))).map((runId) => cancelRun(org, runId)))
    await deleteEndedScratch(org.db)
  }
  return findEvaluation(org, key)
}
