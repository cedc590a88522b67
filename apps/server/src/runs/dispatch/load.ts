import { finishInSlices, foldRows, type InboxMessage } from '@skein/engine'
import { type Claim, loadRuns } from '@skein/store/runs'
import { orgById } from '../../platform/context.ts'
import { restoreRequest } from '../records/request.ts'
import type { DispatchServices } from './context.ts'
import type { ClaimedRun } from './worker.ts'

const BYTES_AT_ONCE = 2_000_000
const RUNS_AT_ONCE = 100

/** `restore` rejects if the run cannot go on, which leaves the others be. */
type Loaded = { claim: Claim; restore(): Promise<ClaimedRun & { inbox: InboxMessage[] }> }

/** Reads claimed runs as they are asked for: small ones together, and a large one by itself. */
export async function* loadInGroups(app: DispatchServices, claims: Claim[]): AsyncGenerator<Loaded> {
  for (const group of groupsOf(claims)) {
    const leases = group.map(({ lease }) => lease)
    // A run must find the secrets and models that were there when it was asked for.
    const loading = Promise.all([loadRuns(app.unbound, leases), app.peers.catchUp()])
    await loading.catch(() => {})
    for (const claim of group) {
      const { lease, startedAt } = claim
      async function restore() {
        const stored = (await loading)[0].get(lease.id)
        if (!stored) throw new Error(`The run ${lease.id} has no stored request`)
        const org = await orgById(app, lease.orgId)
        const request = await restoreRequest(org, { identity: lease, startedAt, request: stored.request })
        return { org, lease, request, recorded: await finishInSlices(foldRows(stored.rows)), inbox: stored.inbox }
      }
      yield { claim, restore }
    }
  }
}

function* groupsOf(claims: Claim[]): Generator<Claim[]> {
  let group: Claim[] = []
  let bytes = 0
  for (const claim of claims) {
    if (group.length === RUNS_AT_ONCE || (group.length > 0 && bytes + claim.bytes > BYTES_AT_ONCE)) {
      yield group
      group = []
      bytes = 0
    }
    group.push(claim)
    bytes += claim.bytes
  }
  if (group.length > 0) yield group
}
