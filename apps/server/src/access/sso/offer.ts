import { SLUG_PATTERN } from '@skein/flow'
import { Directory, hasPasswordsOff } from '@skein/store/auth'
import { ApiError } from '../../platform/errors.ts'
import type { AccessServices } from '../context.ts'
import { readProvider } from './settings.ts'

/** With no `slug` it is the server's first organization. Nothing for one without a provider, as for an unknown one. */
export async function orgWithProvider({ unbound }: AccessServices, slug: string | undefined) {
  const directory = new Directory(unbound)
  const org = await (slug === undefined
    ? directory.oldestOrganization()
    : SLUG_PATTERN.test(slug) && directory.organization({ slug }))
  const provider = org && (await readProvider(unbound.forOrg(org.id)))
  return org && provider ? { org, provider } : undefined
}

/** What anyone may know of an organization's single sign-on. */
export async function signOnOffer(app: AccessServices, slug: string | undefined) {
  const found = await orgWithProvider(app, slug)
  if (!found) return undefined
  const { org, provider } = found
  const { host } = new URL(provider.settings.issuer)
  return { org: { slug: org.slug, name: org.name }, host, passwordsOff: hasPasswordsOff(org) }
}

export async function refuseIfPasswordsOff({ unbound }: AccessServices, orgId: string): Promise<void> {
  const org = await new Directory(unbound).organization({ id: orgId })
  if (!org || !hasPasswordsOff(org)) return
  throw new ApiError(403, 'passwords-off', `${org.name} has turned passwords off. Join through its provider.`)
}
