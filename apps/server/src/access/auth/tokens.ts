import { createHash, randomBytes } from 'node:crypto'

export const newToken = () => randomBytes(24).toString('hex')

/** Tokens are long and random, so a fast hash is as safe as a slow one. */
export const hashOf = (token: string) => createHash('sha256').update(token).digest('hex')
