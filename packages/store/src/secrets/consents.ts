import type { Consent } from '../../generated/client.ts'
import type { OrgDb } from '../index.ts'

export type ConsentStatus = 'waiting' | 'exchanging' | 'connected' | 'failed'
/** A consent is found only by the session that began it. */
export type ConsentKey = Pick<Consent, 'id' | 'sessionId'>

/** Those that have expired go as the next is added. */
export async function addConsent(db: OrgDb, row: ConsentKey & { sealedRequest: string; expiresAt: number }) {
  await db.consent.deleteMany({ where: { expiresAt: { lt: Date.now() } } })
  await db.consent.create({ data: { ...row, orgId: db.orgId, status: 'waiting' } })
}

export async function findConsent(db: OrgDb, key: ConsentKey) {
  const row = await db.consent.findFirst({ where: { ...key, expiresAt: { gt: Date.now() } } })
  return row && { ...row, status: row.status as ConsentStatus }
}

/** True for one caller alone, in whichever process. It then has until `expiresAt` to end it. */
export async function claimConsent(db: OrgDb, key: ConsentKey, expiresAt: number): Promise<boolean> {
  const data = { status: 'exchanging', sealedRequest: null, expiresAt }
  return (await db.consent.updateMany({ where: { ...key, status: 'waiting' }, data })).count > 0
}

export async function endConsent(db: OrgDb, key: ConsentKey, failure: string | null): Promise<void> {
  await db.consent.updateMany({ where: key, data: { status: failure === null ? 'connected' : 'failed', failure } })
}

export async function cancelConsent(db: OrgDb, key: ConsentKey): Promise<void> {
  await db.consent.deleteMany({ where: { ...key, status: 'waiting' } })
}
