import { type Endpoint, textIn } from './document.ts'
import type { ImportJob } from './job.ts'

const LONGEST_ID = 500

/**
 * Each operation's `operationId`, else its method and path. A repeated id stays with the operation that had it at the
 * import before, or else goes to the first, so a step never comes to call another because the description grew.
 */
export function namesOf(endpoints: Endpoint[], earlier: ImportJob['earlier'] = []): string[] {
  const routes = new Set(endpoints.map(({ route }) => route))
  const earlierRoutes = new Map(earlier.map(({ name, hint }) => [name, hint]))
  const owners = new Map<string, Endpoint>()
  for (const endpoint of endpoints) {
    const id = textIn(endpoint.operation.operationId)
    if (!id || id.length > LONGEST_ID || routes.has(id)) continue
    if (!owners.has(id) || earlierRoutes.get(id) === endpoint.route) owners.set(id, endpoint)
  }
  const ids = new Map([...owners].map(([id, endpoint]) => [endpoint, id]))
  return endpoints.map((endpoint) => ids.get(endpoint) ?? endpoint.route)
}
