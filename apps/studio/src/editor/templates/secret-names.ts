import { queryClient } from '../../api/query-client.ts'
import { trpc } from '../../api/trpc.ts'

/** Empty for a person who may not list secrets, and while the server is out of reach: a name can still be typed. */
export async function secretNames(staleTime = 0): Promise<string[]> {
  const query = trpc.secrets.list.queryOptions(undefined, { staleTime, retry: false })
  const secrets = await queryClient.fetchQuery(query).catch(() => [])
  return secrets.map(({ name }) => name)
}
