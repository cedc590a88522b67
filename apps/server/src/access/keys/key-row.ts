import type { KeyRepository } from '@skein/store/auth'
import type { Permission } from '../rights/roles.ts'
import { PERMISSIONS } from '../rights/roles.ts'

export type KeyRow = Awaited<ReturnType<KeyRepository['create']>>

export const agentsOf = ({ agents }: KeyRow): string[] | null => (agents ? JSON.parse(agents) : null)
export const rightsOf = ({ rights }: KeyRow): readonly Permission[] => (rights ? JSON.parse(rights) : PERMISSIONS)

/** What an entry of the audit log holds of a key that is its subject, since two keys may have one name. */
export const auditedKey = ({ id, prefix }: KeyRow) => ({ keyId: id, keyPrefix: prefix })
