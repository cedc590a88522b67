import { procedureWith } from '../access/api/procedure.ts'
import type { Route } from '../access/api/route.ts'
import { routeWith } from '../access/api/route.ts'
import type { ScopeWith } from '../access/context.ts'
import type { EvaluationServices } from '../evaluations/context.ts'
import type { OrgWith } from '../platform/context.ts'
import type { WebhookSender } from './outgoing-webhooks/sender.ts'
import type { WebhookRefusals } from './triggers/refusals.ts'

export type ChannelServices = EvaluationServices & {
  webhookSender: WebhookSender
  webhookRefusals: WebhookRefusals
  /** Those of every layer, which the server serves and the OpenAPI document describes. */
  routes: readonly Route<ChannelServices>[]
}

export type Org = OrgWith<ChannelServices>
export type Scope = ScopeWith<ChannelServices>

export const route = routeWith<ChannelServices>()
export const procedure = procedureWith<ChannelServices>()
