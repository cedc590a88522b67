import * as z from 'zod'
import { plainText } from '../../platform/wire.ts'

export const PASSWORD_LENGTH = { min: 8, max: 128 }

export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email('Enter an email address'))
export const passwordSchema = z.string().max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters`)
export const newPasswordSchema = passwordSchema.min(
  PASSWORD_LENGTH.min,
  `Use at least ${PASSWORD_LENGTH.min} characters`,
)

export const labelSchema = (ifEmpty: string) => plainText.trim().min(1, ifEmpty).max(100, 'Use at most 100 characters')

export const accountSchema = z.object({
  name: labelSchema('Enter your name'),
  email: emailSchema,
  password: newPasswordSchema,
})
