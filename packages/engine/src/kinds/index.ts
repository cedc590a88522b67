import type { Kind, Step } from '@skein/flow'
import type { Executor } from '../run/step-context.ts'
import { action } from './action.ts'
import { approval } from './approval.ts'
import { branch } from './branch.ts'
import { code } from './code.ts'
import { document } from './document.ts'
import { group } from './group.ts'
import { http } from './http.ts'
import { llm } from './llm.ts'
import { search } from './search.ts'
import { sql } from './sql.ts'
import { state } from './state.ts'
import { subagent } from './subagent.ts'
import { transform } from './transform.ts'
import { wait } from './wait.ts'

// Sub-agents run steps, so these modules import each other. Getters read them only once all have loaded.
const EXECUTORS: { [K in Kind]: () => Executor<K> } = {
  subagent: () => subagent,
  llm: () => llm,
  transform: () => transform,
  branch: () => branch,
  approval: () => approval,
  action: () => action,
  sql: () => sql,
  http: () => http,
  code: () => code,
  document: () => document,
  state: () => state,
  search: () => search,
  wait: () => wait,
  group: () => group,
}

export function executorOf(step: Step): Executor<Kind> {
  return EXECUTORS[step.kind]() as Executor<Kind>
}
