import * as z from 'zod'
import { plainText } from '../../platform/wire.ts'
import { ROLES, type Role } from '../rights/roles.ts'

const role = z.enum(ROLES)

const domain = z
  .string()
  .trim()
  .toLowerCase()
  .transform((text) => text.replace(/^@/, ''))
  .pipe(z.string().regex(z.regexes.domain, 'Enter one whole domain, such as example.com'))

export const ruleSchema = z.discriminatedUnion('by', [
  z.object({ by: z.literal('domain'), value: domain, role }),
  z.object({ by: z.literal('group'), value: plainText.trim().min(1, 'Enter the name of a group').max(500), role }),
])

export type Rule = z.infer<typeof ruleSchema>

/** Of the rules that match, the one whose role is last in `ROLES`. */
export function ruleFor(rules: readonly Rule[], person: { email: string; groups?: readonly string[] }) {
  const matches = ({ by, value }: Rule) =>
    by === 'domain' ? person.email.endsWith(`@${value}`) : person.groups?.includes(value)
  const rank = (one: { role: Role }) => ROLES.indexOf(one.role)
  return rules.filter(matches).sort((a, b) => rank(b) - rank(a))[0]
}

export const describeRule = ({ by, value, role }: Rule) => `${by} ${value}: ${role}`

export const needsGroups = (rules: readonly Rule[]) => rules.some(({ by }) => by === 'group')
