import { useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorDataOf } from '../../api/errors.ts'
import { openOrg } from '../../api/organization.ts'
import { type Session, setSession } from '../../api/session.ts'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { ROLE_SUMMARIES } from '../../pages/team/labels.ts'
import { Button, buttonClass, LoadingState } from '../../ui/index.ts'
import { AccountFields, AuthCard, useTextForm } from './auth-card.tsx'
import { OrDivider, ProviderButton } from './provider-sign-in.tsx'

type Props = { token: string; session: Session }

function JoinForm({ token, session, invitation }: Props & { invitation: RouterOutputs['auth']['invitation'] }) {
  const { org, role, email, createdBy, signOn } = invitation
  // A provider's session joins no other organization.
  const signedIn = 'user' in session && !('byProvider' in session && session.byProvider) ? session.user : undefined
  const user = email === null || email === signedIn?.email ? signedIn : undefined
  const [way, setWay] = useState<'as-user' | 'new' | 'sign-in'>(user ? 'as-user' : 'new')
  const [form, bind] = useTextForm({ name: '', email: email ?? '', password: '' })
  const mutation = useMutation({
    async mutationFn() {
      if (way === 'sign-in') setSession(await client.auth.signIn.mutate(form))
      await client.auth.join.mutate({ token, account: way === 'new' ? form : undefined })
    },
    onSuccess: () => openOrg(org.slug),
    // This browser's session does not do, so the password is asked for.
    onError: (error) => way === 'as-user' && errorDataOf(error)?.httpStatus === 401 && setWay('sign-in'),
  })
  const { label, other, next } = (
    {
      'as-user': { label: 'Join', other: 'Use another account', next: 'new' },
      new: { label: 'Create account and join', other: 'I have an account', next: 'sign-in' },
      'sign-in': { label: 'Sign in and join', other: 'I need an account', next: 'new' },
    } as const
  )[way]
  function changeWay() {
    mutation.reset()
    setWay(next)
  }
  const heading = {
    title: `Join ${org.name}`,
    description: `${createdBy} invited you as ${role}: ${ROLE_SUMMARIES[role].toLowerCase()}.`,
  }
  const byProvider = signOn && <ProviderButton offer={signOn} invitation={token} primary={signOn.passwordsOff} />
  if (signOn?.passwordsOff) return <AuthCard {...heading}>{byProvider}</AuthCard>
  return (
    <AuthCard
      {...heading}
      action={{ label, mutation }}
      footer={
        <Button variant="ghost" onClick={changeWay}>
          {other}
        </Button>
      }
    >
      {byProvider}
      {byProvider && <OrDivider />}
      {way === 'as-user' ? (
        <p className="wrap-anywhere">You are signed in as {user?.email}.</p>
      ) : (
        <AccountFields isNew={way === 'new'} fixedEmail={email !== null} bind={bind} />
      )}
    </AuthCard>
  )
}

/** The token is the address's fragment, which a browser sends to no server. */
export function JoinPage({ token, session }: Props) {
  const { data, error } = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => client.auth.invitation.mutate({ token }),
    staleTime: 'static',
  })
  if (data) return <JoinForm token={token} session={session} invitation={data} />
  if (!error) return <LoadingState />
  return (
    <AuthCard title="This invitation cannot be used" description={error.message}>
      <a href="/" className={buttonClass()}>
        Go to Skein
      </a>
    </AuthCard>
  )
}
