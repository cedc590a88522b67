import { client } from './trpc.ts'

/** Leaves for the organization's provider, which leads back to this page, or into the studio after an invitation. */
export async function goToProvider(
  org: string,
  purpose: { invitation?: string; linking?: string } = {},
): Promise<void> {
  const returnTo = purpose.invitation ? '/agents' : location.pathname + location.search + location.hash
  location.assign((await client.auth.startSignOn.mutate({ org, returnTo, ...purpose })).url)
}
