import { useQuery } from '@tanstack/react-query'
import { useLocation } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { isLinkedElsewhere, sessionQuery } from '../../api/session.ts'
import { QueryState } from '../../ui/index.ts'
import { ForgottenPasswordPage, RESET_PATH } from './forgotten-password.tsx'
import { JoinPage } from './join-page.tsx'
import { SessionWatch } from './session-watch.tsx'
import { FirstVisitPage, NoOrganizationPage, OtherOrganizationPage, SignInPage } from './sign-in-page.tsx'

/** Asks for a sign-in at the address that was opened, so a shared link lands where it points. */
export function SessionGate({ children }: { children: ReactNode }) {
  const token = useLocation({ select: ({ pathname, hash }) => (pathname === '/join' ? hash : undefined) })
  const resetToken = useLocation({ select: ({ pathname, hash }) => (pathname === RESET_PATH ? hash : undefined) })
  return (
    <QueryState query={useQuery(sessionQuery)}>
      {(session) => {
        if (token !== undefined) return <JoinPage key={token} token={token} session={session} />
        if (resetToken !== undefined) return <ForgottenPasswordPage token={resetToken} />
        if (session.status === 'first-visit') return <FirstVisitPage session={session} />
        if (session.status === 'signed-out') return <SignInPage key={session.closed?.reason} session={session} />
        if (session.status === 'no-organization') return <NoOrganizationPage email={session.user.email} />
        if (isLinkedElsewhere(session)) return <OtherOrganizationPage email={session.user.email} own={session.org} />
        return (
          <>
            {children}
            <SessionWatch />
          </>
        )
      }}
    </QueryState>
  )
}
