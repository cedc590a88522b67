import type { Kind } from '../../kinds/index.ts'
import type { KindWords } from '../words.ts'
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

export const KIND_WORDS: { [K in Kind]: KindWords<K> } = {
  action,
  approval,
  branch,
  code,
  document,
  group,
  http,
  llm,
  search,
  sql,
  state,
  subagent,
  transform,
  wait,
}
