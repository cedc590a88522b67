import { NO_USAGE } from '@skein/engine'
import { onTestFinished, vi } from 'vitest'
import { newId } from '../../src/index.ts'
import { Committer } from '../../src/runs/index.ts'
import { testStore } from './index.ts'

export const summary = (id, more = {}) => ({
  ...{ id, span: 0, agent: 'a', revision: 1, caller: null, callers: [], status: 'running', output: null, error: null },
  ...{
    warnings: [],
    usage: NO_USAGE,
    ownUsage: {},
    modelUses: [],
    words: { input: '', output: '' },
    reused: false,
    startedAt: 1,
    endedAt: null,
    ...more,
  },
})

export const commitOf = ({ id }, offset, more = {}) => ({
  ...{ offset, events: [{ type: 'resumed', span: 0, at: 1 }], row: `row ${offset}`, root: summary(id), nested: [] },
  counts: [],
  ...{ refs: [], suspended: [], asked: [], woken: [], withdrawn: [], turns: [], consumed: [], park: false, ...more },
})

export const question = (id, more = {}) => ({
  ...{ id, span: 1, agent: 'a', path: ['ask'], message: 'Sure?', data: null, askedAt: 1, expiresAt: null, ...more },
})

export const suspension = (key, more = {}) => ({
  key,
  type: 'wait',
  span: 1,
  path: [key],
  until: null,
  event: null,
  ...more,
})

export async function setUp() {
  const store = await testStore()
  const failures = []
  const transaction = vi.fn(store.unbound.write)
  const committer = new Committer({ ...store.unbound, write: transaction }, (_error, runIds) =>
    failures.push(...runIds),
  )
  onTestFinished(() => committer.close())
  const identity = { orgId: store.db.orgId, source: 'api', test: false, sessionId: null, replayOf: null, epoch: 1 }
  const request = { agent: 'a', revision: 1, startedAt: 1, tree: '{}', options: '{}', context: null, input: {} }
  const lease = (more = {}) => ({ id: newId('run'), ...identity, ...more })
  const create = (run, more = {}) => committer.create(run, { ...request, ...more }).then(() => run)
  return { ...store, committer, failures, transaction, lease, create }
}
