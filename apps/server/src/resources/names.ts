import * as z from 'zod'
import { agentsAmong, type Named } from '../platform/dependency.ts'
import { ApiError, schemaError } from '../platform/errors.ts'
import { basedOnSchema } from '../platform/stale.ts'
import type { Org } from './context.ts'

/** The name by which agents know a model, a connection or an MCP server. */
export const connectionNameSchema = z
  .string()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.:-]{0,99}$/u,
    'A name is at most 100 letters, digits and _ . : -, starting with a letter or digit',
  )

export const namedSchema = z.object({ name: connectionNameSchema })
export const seenSchema = namedSchema.extend({ basedOn: basedOnSchema })

export function checkedName(params: { name: string }): string {
  const { error } = namedSchema.safeParse(params)
  if (error) throw schemaError(error)
  return params.name
}

/** Call it between deploys, so that none can come to need the name before it is removed. */
export async function refuseIfNeeded(org: Org, kind: Named['kind'], name: string): Promise<void> {
  const all = (await org.app.usage.index(org)).dependentsOf({ kind, name })
  const dependents = all.filter((one) =>
    one.kind === 'agent' ? one.revision !== null : ['knowledge', 'slackBot', 'model', 'ownMail'].includes(one.kind),
  )
  if (dependents.length === 0) return
  const users = [
    ...agentsAmong(dependents).map(({ slug }) => `the live agent ${slug}`),
    ...dependents.flatMap((one) => (one.kind === 'knowledge' ? `the knowledge collection ${one.name}` : [])),
    ...dependents.flatMap((one) => (one.kind === 'slackBot' ? `the Slack bot ${one.name} of ${one.agent}` : [])),
    ...dependents.flatMap((one) => (one.kind === 'model' ? `the model ${one.name}, as its fallback` : [])),
    ...dependents.flatMap((one) => (one.kind === 'ownMail' ? "the organization's own mail, under Members" : [])),
  ]
  const message = `${name} cannot be deleted while it is needed by ${users.join(', ')}`
  throw new ApiError(409, 'in-use', message, { dependents })
}

export function removeUnlessNeeded(org: Org, kind: Named['kind'], name: string, remove: () => Promise<void>) {
  return org.app.usage.betweenDeploys(org, async () => {
    await refuseIfNeeded(org, kind, name)
    await remove()
  })
}
