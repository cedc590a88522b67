import type { Kind, Step, StepOf } from '@skein/flow'
import type { ComponentType } from 'react'
import { ActionForm } from './action.tsx'
import { ApprovalForm } from './approval.tsx'
import { BranchForm } from './branch.tsx'
import { CodeForm } from './code.tsx'
import { DocumentForm } from './document.tsx'
import type { FormProps } from './form-props.ts'
import { GroupForm } from './group.tsx'
import { HttpForm } from './http.tsx'
import { LlmCollapsibles, LlmForm } from './llm.tsx'
import { SearchForm } from './search.tsx'
import { SqlForm } from './sql.tsx'
import { StateForm } from './state.tsx'
import { SubagentCollapsibles, SubagentForm } from './subagent.tsx'
import { TransformForm } from './transform.tsx'
import { WaitForm } from './wait.tsx'

type KindForm<K extends Kind> = {
  Form: ComponentType<FormProps<K>>
  /** Rare settings, which stand folded below the outputs. */
  Collapsibles?: ComponentType<{ step: StepOf<K> }>
}

const FORMS: { [K in Kind]: KindForm<K> } = {
  subagent: { Form: SubagentForm, Collapsibles: SubagentCollapsibles },
  llm: { Form: LlmForm, Collapsibles: LlmCollapsibles },
  transform: { Form: TransformForm },
  branch: { Form: BranchForm },
  approval: { Form: ApprovalForm },
  action: { Form: ActionForm },
  sql: { Form: SqlForm },
  http: { Form: HttpForm },
  code: { Form: CodeForm },
  document: { Form: DocumentForm },
  state: { Form: StateForm },
  search: { Form: SearchForm },
  group: { Form: GroupForm },
  wait: { Form: WaitForm },
}

export const formOf = (step: Step) => FORMS[step.kind] as KindForm<Kind>
