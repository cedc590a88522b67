import { addMember, Directory } from '@skein/store/auth'
import * as z from 'zod'
import { bindOrg } from '../../platform/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { plainText } from '../../platform/wire.ts'
import { accountProcedure, procedure, publicProcedure, router } from '../api/procedure.ts'
import { audit } from '../audit/log.ts'
import { type AuthRequest, changePassword, createAccount, currentUser, signIn, signOut } from '../auth/accounts.ts'
import { accountSchema, emailSchema, newPasswordSchema, passwordSchema } from '../auth/schemas.ts'
import { sessionOpens } from '../auth/session-reach.ts'
import { checkSetUpToken } from '../auth/set-up-token.ts'
import { orgAskedFor } from '../auth/tab.ts'
import { createOrg, DEFAULT_ORG, newOrgSchema } from '../orgs/service.ts'
import { signOnOffer } from '../sso/offer.ts'
import { startSchema, startSignOn } from '../sso/start.ts'
import { acceptInvitation, describeInvitation } from './invitations.ts'
import { sessionOf } from './session-view.ts'

const ownerSchema = accountSchema.extend({
  /** Ignored where `SKEIN_ADMIN_KEY` has made an organization already. */
  org: newOrgSchema.optional(),
  setUpToken: z.string().max(200).optional(),
})

const linkSchema = z.object({ token: z.string().max(200) })

async function createOwner(visit: AuthRequest, { org: wanted, setUpToken, ...account }: z.infer<typeof ownerSchema>) {
  const { app } = visit
  const directory = new Directory(app.unbound)
  if (await directory.hasMembers()) throw new ApiError(403, 'sign-up-closed', 'This server has an owner. Sign in.')
  await checkSetUpToken(visit, setUpToken)
  // An earlier first visit may have been cut short after it made its account.
  await directory.deleteUsersWithoutMembership()
  const row = await directory.oldestOrganization()
  const org = row
    ? bindOrg({ app, ...row })
    : await createOrg(app, wanted?.slug ?? DEFAULT_ORG, wanted?.name ?? 'Default')
  const user = await createAccount(visit, account)
  await org.db.transaction(async (db) => {
    await addMember(db, user.id, 'admin')
    await audit({ db, actor: { ...user, type: 'user' } }, 'member.joined', user.email, { role: 'admin' })
  })
  return user
}

export const authRouter = router({
  session: publicProcedure.query(async ({ ctx }) => sessionOf(ctx, await currentUser(ctx))),
  /** An open tab asks this to learn that its session, or its role, is no longer what it shows. */
  rights: procedure('agents:read').query(({ ctx }) => ctx.scope.actor.permissions),
  signUp: publicProcedure.input(ownerSchema).mutation(async ({ ctx, input }) => {
    return sessionOf(ctx, await ctx.app.peers.exclusive('organizations', () => createOwner(ctx, input)))
  }),
  signIn: publicProcedure
    .input(z.object({ email: emailSchema, password: passwordSchema }))
    .mutation(async ({ ctx, input }) => sessionOf(ctx, await signIn(ctx, input))),
  /** For the dialog that asks a tab to sign in again. */
  signOn: publicProcedure.query(async ({ ctx }) => (await signOnOffer(ctx.app, orgAskedFor(ctx.request))) ?? null),
  startSignOn: publicProcedure.input(startSchema).mutation(({ ctx, input }) => startSignOn(ctx, input)),
  signOut: publicProcedure.mutation(({ ctx }) => signOut(ctx)),
  /** A mutation, so that the token is in a body and in no proxy's log. */
  invitation: publicProcedure.input(linkSchema).mutation(({ ctx, input }) => describeInvitation(ctx.app, input.token)),
  /** With a new `account`, or else as whoever is signed in. */
  join: publicProcedure
    .input(linkSchema.extend({ account: accountSchema.optional() }))
    .mutation(async ({ ctx, input }) => {
      const { user, org } = await acceptInvitation(ctx, input.token, input.account)
      return sessionOf(ctx, user, org.slug)
    }),
  /** For a link that names no organization. A run that the person may not read is like one that does not exist. */
  orgOfRun: accountProcedure.input(z.object({ runId: plainText })).query(async ({ ctx: { app, user }, input }) => {
    const directory = new Directory(app.unbound)
    const [orgId, memberships] = await Promise.all([
      directory.orgIdOfRun(input.runId),
      directory.membershipsOf(user.id),
    ])
    return memberships.find((one) => one.orgId === orgId && sessionOpens(user, one))?.org.slug ?? null
  }),
  changePassword: accountProcedure
    .input(z.object({ current: passwordSchema, next: newPasswordSchema }))
    .mutation(({ ctx, input }) => changePassword(ctx, ctx.user, input)),
})
