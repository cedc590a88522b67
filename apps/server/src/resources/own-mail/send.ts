import { CallError } from '@skein/engine'
import { findConnectionRow } from '@skein/store/connections'
import { type Letter, type MailOutcome, ownMailOf } from '../../access/mail/own-mail.ts'
import { ApiError } from '../../platform/errors.ts'
import { useOutsideRun } from '../connections/outside-run.ts'
import { ownOperationsOf } from '../connections/registry.ts'
import type { Org } from '../context.ts'

/** It is in no run, so it is in no trace. */
export async function sendOwnMail(org: Org, { to, subject, text, token }: Letter): Promise<MailOutcome | undefined> {
  // Together and past the cache, or the choice could be paired with settings from before it was made.
  const { chosen, row } = await org.db.transaction(async (db) => {
    const chosen = await ownMailOf(db)
    return { chosen, row: chosen && (await findConnectionRow(db, chosen.connection)) }
  })
  if (!chosen || !row) return undefined
  if (chosen.whyStopped) return { status: 'failed', reason: chosen.whyStopped }
  const settings = () => JSON.parse(org.app.cipher.decrypt(row.sealedSettings))
  const connection = { name: row.name, settings, operations: ownOperationsOf('smtp') }
  return useOutsideRun(org, connection, async (driver, filled, call): Promise<MailOutcome> => {
    // A refusal may quote the mail.
    const redact = (said: string) => call.redact(said).replaceAll(token, '[link]')
    try {
      await driver.call(filled, { input: { to: [to], subject, text } }, { ...call, redact })
      return { status: 'taken' }
    } catch (error) {
      if (!(error instanceof CallError) || call.signal.aborted) throw error
      return { status: error.unanswered ? 'unknown' : 'failed', reason: redact(error.message) }
    }
  }).catch((error): MailOutcome => {
    if (!(error instanceof ApiError)) throw error
    return { status: error.code === 'timeout' ? 'unknown' : 'failed', reason: error.message }
  })
}
