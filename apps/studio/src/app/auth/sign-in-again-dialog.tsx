import { useMutation } from '@tanstack/react-query'
import { useLayoutEffect, useState } from 'react'
import { loseSession, resumeSession, type SessionLoss } from '../../api/expiry.ts'
import { tabOrg } from '../../api/organization.ts'
import { tellOtherTabs } from '../../api/other-tabs.ts'
import { client } from '../../api/trpc.ts'
import { Button, Dialog, Field, Input, Notice } from '../../ui/index.ts'

type Props = { loss: Exclude<SessionLoss, 'removed'>; email: string }

const TITLES: Record<Props['loss'], string> = {
  expired: 'Your sign-in has expired',
  'signed-out': 'You signed out in another tab',
  'other-user': 'Someone else signed in to this browser',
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
export function SignInAgainDialog({ loss, email }: Props) {
  useHiddenPage()
  const [password, setPassword] = useState('')
  const signIn = useMutation({
    mutationFn: () => client.auth.signIn.mutate({ email, password }),
    onSuccess(session) {
      tellOtherTabs('signed-in')
      if (session.status === 'signed-in' && session.org.slug === tabOrg()) resumeSession()
      else loseSession('removed')
    },
  })
  const footer = (
    <>
      <Button variant="ghost" onClick={() => location.reload()}>
        {loss === 'other-user' ? 'Use the other account' : 'Use another account'}
      </Button>
      <Button type="submit" variant="primary" loading={signIn.isPending}>
        Sign in
      </Button>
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
      <Field label="Password">
        <Input
          required
          type="password"
          autoComplete="current-password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      </Field>
      {signIn.error && <Notice tone="bad">{signIn.error.message}</Notice>}
    </Dialog>
  )
}
