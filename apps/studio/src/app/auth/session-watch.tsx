import { useCallback, useEffect } from 'react'
import { errorDataOf } from '../../api/errors.ts'
import { loseSession, resumeSession, useSessionLoss } from '../../api/expiry.ts'
import { listenToOtherTabs } from '../../api/other-tabs.ts'
import { useSession } from '../../api/session.ts'
import { client } from '../../api/trpc.ts'
import { toast } from '../../ui/index.ts'
import { forgetRemovalNotice, leaveAsRemoved, removalNotice } from './removal.ts'
import { SignInAgainDialog } from './sign-in-again-dialog.tsx'

/** How soon a tab that asks for nothing else learns that its access has changed. */
const CHECK_MS = 10_000

async function checkSession(shown: readonly string[]): Promise<void> {
  // An answer that was on its way when the session was lost must not bring the page back.
  const { loss } = useSessionLoss.getState()
  // A 401 is noted where it arrives, and a server that is away says nothing of the session.
  const rights = await client.auth.rights.query().catch((error) => {
    // They have signed in since the removal, and the new session knows nothing of this organization.
    if (errorDataOf(error)?.code === 'not-found') loseSession('removed')
  })
  if (!rights) return
  if (loss) resumeSession()
  if (rights.join() === shown.join()) return void toast.dismiss('role')
  toast.warning('An admin has changed your role. This page still shows what the old one could do.', {
    id: 'role',
    duration: Infinity,
    action: { label: 'Reload', onClick: () => location.reload() },
  })
}

/** Keeps the tab from showing a person, an organization or a role that no longer holds. */
export function SessionWatch() {
  const { user, org, permissions } = useSession()
  const loss = useSessionLoss((state) => state.loss)
  const check = useCallback(() => void checkSession(permissions), [permissions])

  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    const timer = setInterval(() => document.hidden || check(), CHECK_MS)
    addEventListener('focus', check, { signal })
    listenToOtherTabs((message) => (message === 'signed-out' ? loseSession(message) : check()), signal)
    return () => {
      clearInterval(timer)
      listening.abort()
    }
  }, [check])

  useEffect(() => {
    const notice = removalNotice()
    forgetRemovalNotice()
    if (notice) toast.warning(notice, { duration: 15_000 })
  }, [])

  useEffect(() => {
    if (loss === 'removed') leaveAsRemoved(org.name)
  }, [loss, org.name])

  return loss && loss !== 'removed' && <SignInAgainDialog loss={loss} email={user.email} check={check} />
}
