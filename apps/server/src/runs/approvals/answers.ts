import * as z from 'zod'
import { named } from '../../platform/http/answers.ts'
import { approvalSchema } from '../records/answers.ts'

export const approvalListSchema = named(
  'ApprovalList',
  z.object({ approvals: z.array(approvalSchema), nextCursor: z.string().nullable().optional() }),
)
