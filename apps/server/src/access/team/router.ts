import { listAuditAreas } from '@skein/store/team'
import * as z from 'zod'
import { basedOnSchema } from '../../platform/stale.ts'
import { plainText } from '../../platform/wire.ts'
import { requireUser } from '../api/callers.ts'
import { procedure, router } from '../api/procedure.ts'
import { auditQuerySchema, readAudit } from '../audit/log.ts'
import { requirePasswordSession } from '../auth/session-reach.ts'
import { createOrgAsAdmin, newOrgSchema } from '../orgs/service.ts'
import { ROLES } from '../rights/permissions.ts'
import { invitationSchema, invite, openInvitations, revokeInvitation } from './invitations.ts'
import { changeMember, membersOf } from './members.ts'

const managing = procedure('members:manage')
const auditing = procedure('audit:read')
const one = z.object({ id: plainText })
const seen = one.extend({ basedOn: basedOnSchema })

export const teamRouter = router({
  members: procedure('agents:read').query(({ ctx }) => membersOf(ctx.scope)),
  setRole: managing
    .input(seen.extend({ role: z.enum(ROLES) }))
    .mutation(({ ctx, input }) => changeMember(ctx.scope, input.id, input.role, input.basedOn)),
  remove: managing.input(seen).mutation(({ ctx, input }) => changeMember(ctx.scope, input.id, null, input.basedOn)),

  invitations: managing.query(({ ctx }) => openInvitations(ctx.scope)),
  invite: managing.input(invitationSchema).mutation(({ ctx, input }) => invite(ctx.scope, input)),
  revokeInvitation: managing.input(one).mutation(({ ctx, input }) => revokeInvitation(ctx.scope, input.id)),

  /** For admins only: whoever has an organization can use the hosts and MCP servers that the operator allows. */
  createOrg: managing.input(newOrgSchema).mutation(async ({ ctx, input }) => {
    requirePasswordSession(await requireUser(ctx), 'create an organization')
    return createOrgAsAdmin(ctx.scope, input)
  }),

  audit: auditing.input(auditQuerySchema).query(({ ctx, input }) => readAudit(ctx.scope, input)),
  auditAreas: auditing.query(({ ctx }) => listAuditAreas(ctx.scope.db)),
})
