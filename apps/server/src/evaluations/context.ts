import { procedureWith } from '../access/api/procedure.ts'
import { routeWith } from '../access/api/route.ts'
import type { ScopeWith } from '../access/context.ts'
import type { OrgWith } from '../platform/context.ts'
import type { RunServices } from '../runs/context.ts'
import type { Converter } from './files/converter.ts'
import type { Evaluator } from './running/evaluator.ts'

export type EvaluationServices = RunServices & { evaluator: Evaluator; converter: Converter }

export type Org = OrgWith<EvaluationServices>
export type Scope = ScopeWith<EvaluationServices>

export const route = routeWith<EvaluationServices>()
export const procedure = procedureWith<EvaluationServices>()
