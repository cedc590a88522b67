import { slugSchema } from '@skein/flow'
import { addMember, Directory } from '@skein/store/auth'
import * as z from 'zod'
import type { OrgWith } from '../../platform/context.ts'
import { bindOrg } from '../../platform/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { audit } from '../audit/log.ts'
import { labelSchema } from '../auth/schemas.ts'
import type { AccessServices, Org, Scope } from '../context.ts'
import { installAdminKey } from '../keys/service.ts'

export const DEFAULT_ORG = 'default'

/** `/v1/tenants/…` is a route of its own. */
const orgSlugSchema = slugSchema.refine((slug) => slug !== 'tenants', 'The name tenants is reserved')

export const newOrgSchema = z.object({ name: labelSchema('Give the organization a name'), slug: orgSlugSchema })

export async function createOrg<S extends AccessServices>(app: S, slug: string, name: string): Promise<OrgWith<S>> {
  const org = bindOrg({ app, ...(await new Directory(app.unbound).createOrganization(slug, name)) })
  await setUp(org)
  return org
}

/** A further organization, with the caller as its admin. */
export function createOrgAsAdmin({ app, actor }: Scope, { slug, name }: z.infer<typeof newOrgSchema>) {
  return app.peers.exclusive('organizations', async () => {
    const row = await app.unbound.transaction(async (tx) => {
      const directory = new Directory(tx)
      // SKEIN_ADMIN_KEY, if it is set later, opens the organization of that name.
      if (slug === DEFAULT_ORG || (await directory.organization({ slug }))) {
        throw new ApiError(409, 'slug-taken', `The address ${slug} is taken. Choose another.`)
      }
      const made = await directory.createOrganization(slug, name)
      const db = tx.forOrg(made.id)
      await addMember(db, actor.id, 'admin')
      await audit({ db, actor }, 'organization.created', slug, { name })
      return made
    })
    await setUp(bindOrg({ app, ...row }))
    return { slug, name }
  })
}

async function setUp(org: Org): Promise<void> {
  await org.app.setUpOrg(org)
  await new Directory(org.app.unbound).markSetUp(org.id)
}

/** Finishes the organizations whose set-up was cut short, and installs `SKEIN_ADMIN_KEY`. */
export const prepareOrgs = (app: AccessServices) => app.peers.exclusive('organizations', () => prepare(app))

async function prepare(app: AccessServices): Promise<void> {
  const directory = new Directory(app.unbound)
  for (const row of await directory.unfinishedOrganizations()) await setUp(bindOrg({ app, ...row }))
  if (!app.settings.adminKey) return
  const row = await directory.organization({ slug: DEFAULT_ORG })
  const org = row ? bindOrg({ app, ...row }) : await createOrg(app, DEFAULT_ORG, 'Default')
  await installAdminKey(org, app.settings.adminKey)
}
