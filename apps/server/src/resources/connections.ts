import type { Need } from '@skein/flow'
import * as z from 'zod'
import { agentsAmong } from '../platform/dependency.ts'
import { ApiError, schemaError } from '../platform/errors.ts'
import { basedOnSchema } from '../platform/stale.ts'
import type { Org } from './context.ts'

/** The name by which agents know a model or an MCP server. */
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

/** Takes its turn among deploys, so that none can come to need the name between the check and the removal. */
export function removeUnlessNeeded(org: Org, kind: Need['kind'], name: string, remove: () => Promise<void>) {
  return org.app.usage.betweenDeploys(org, async () => {
    const dependents = (await org.app.usage.index(org)).dependentsOf({ kind, name })
    const users = [
      ...agentsAmong(dependents).flatMap(({ slug, live }) => (live ? `the live agent ${slug}` : [])),
      ...dependents.flatMap((one) => (one.kind === 'knowledge' ? `the knowledge collection ${one.name}` : [])),
    ]
    if (users.length > 0) {
      throw new ApiError(409, 'in-use', `${name} cannot be deleted while it is needed by ${users.join(', ')}`)
    }
    await remove()
  })
}
