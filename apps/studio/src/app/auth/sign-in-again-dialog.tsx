import { useMutation, useQuery } from '@tanstack/react-query'
import { useLayoutEffect, useState } from 'react'
import { loseSession, resumeSession, type SessionLoss } from '../../api/expiry.ts'
import { tabOrg } from '../../api/organization.ts'
import { tellOtherTabs } from '../../api/other-tabs.ts'
import { useSession } from '../../api/session.ts'
import { client, trpc } from '../../api/trpc.ts'
import { Button, Dialog, Field, Input, Notice } from '../../ui/index.ts'
import { OrDivider, ProviderWindowButton } from './provider-sign-in.tsx'

type Props = { loss: Exclude<SessionLoss, 'removed'>; email: string; check(): void }

const TITLES: Record<Props['loss'], string> = {
  expired: 'Your sign-in has expired',
  'signed-out': 'You signed out in another tab',
  'other-user': 'Someone else signed in to this browser',
  'provider-needed': 'This organization now needs single sign-on',
  'other-organization': 'This browser signed in to another organization',
}

/** Whoever is at the browser now may be someone else. The page stays mounted, since it holds the edits. */
function useHiddenPage() {
  // Taken before the dialog's own portal is mounted.
  const [shown] = useState(() => [...document.body.children].filter((element) => !element.hasAttribute('hidden')))
  useLayoutEffect(() => {
    for (const element of shown) element.setAttribute('hidden', '')
    return () => {
      for (const element of shown) element.removeAttribute('hidden')
    }
  }, [shown])
}

/** Only the same person can carry on, because the requests being held are theirs. */
export function SignInAgainDialog({ loss, email, check }: Props) {
  useHiddenPage()
  const offer = useQuery(trpc.auth.signOn.queryOptions()).data
  const { byProvider } = useSession()
  const [wantsPassword, setWantsPassword] = useState(false)
  const providerOnly = offer && (offer.passwordsOff || loss === 'provider-needed')
  const asksPassword = !providerOnly && (wantsPassword || !byProvider || offer === null)
  const [password, setPassword] = useState('')
  const signIn = useMutation({
    mutationFn: () => client.auth.signIn.mutate({ email, password }),
    onSuccess(session) {
      tellOtherTabs('signed-in')
      if (session.status === 'signed-in' && session.org.slug === tabOrg()) resumeSession()
      else if (session.status === 'signed-out' && session.closed) loseSession(session.closed.reason)
      else loseSession('removed')
    },
  })
  const footer = (
    <>
      <Button variant="ghost" onClick={() => location.reload()}>
        {loss === 'other-user' ? 'Use the other account' : 'Use another account'}
      </Button>
      {asksPassword && (
        <Button type="submit" variant="primary" loading={signIn.isPending}>
          Sign in
        </Button>
      )}
      {!asksPassword && !providerOnly && <Button onClick={() => setWantsPassword(true)}>Use a password</Button>}
    </>
  )
  return (
    <Dialog
      size="sm"
      title={TITLES[loss]}
      description={`Sign in again as ${email} to carry on. Your edits are kept.`}
      onSubmit={() => signIn.mutate()}
      footer={footer}
    >
      {offer && <ProviderWindowButton offer={offer} primary={!asksPassword} check={check} />}
      {offer && asksPassword && <OrDivider />}
      {asksPassword && (
        <Field label="Password">
          <Input
            autoFocus
            required
            type="password"
            autoComplete="current-password"
            value={password}
            onChange={(event) => setPassword(event.target.value)}
          />
        </Field>
      )}
      {signIn.error && <Notice tone="bad">{signIn.error.message}</Notice>}
    </Dialog>
  )
}
