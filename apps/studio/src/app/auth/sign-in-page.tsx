import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { openOrg } from '../../api/organization.ts'
import { type Session, setSession, signOut } from '../../api/session.ts'
import { client } from '../../api/trpc.ts'
import { freeSlug } from '../../shared/agents/slug.ts'
import { Button, Field, Input, Notice } from '../../ui/index.ts'
import { AccountFields, AuthCard, useTextForm } from './auth-card.tsx'
import { PasswordSignIn } from './password-sign-in.tsx'
import { FindProvider, OrDivider, ProviderButton } from './provider-sign-in.tsx'
import { removalNotice } from './removal.ts'

export const orgSlugOf = (name: string) => freeSlug(name, ['tenants'], 'org')

type SignedOut = Extract<Session, { status: 'signed-out' }>

function whyClosed({ closed, signOn }: SignedOut): string | undefined {
  if (!closed) return undefined
  if (closed.reason === 'other-organization') {
    return `You signed in through the provider of ${closed.open?.name}, which opens no other organization.`
  }
  if (!signOn)
    return 'You came in by single sign-on, which has been removed. Ask an admin to remove you and invite you again.'
  if (signOn.passwordsOff) return `Your password is right, but ${signOn.org.name} has turned passwords off.`
  return `Your password is right. Sign in to ${signOn.org.name} through its provider now, and from then on either will do.`
}

export function SignInPage({ session }: { session: SignedOut }) {
  const { signOn, hasProviders, closed } = session
  const [way, setWay] = useState<'password' | 'find'>()
  const notice = whyClosed(session) ?? removalNotice()
  const notices = notice && <Notice tone="warn">{notice}</Notice>
  const open = closed?.open
  const others = (
    <>
      {open && <Button onClick={() => openOrg(open.slug)}>Go to {open.name}</Button>}
      {hasProviders && (
        <Button variant="ghost" onClick={() => setWay('find')}>
          {signOn ? 'Another organization' : 'Use single sign-on'}
        </Button>
      )}
    </>
  )

  if (way === 'find') return <FindProvider onBack={() => setWay(undefined)} onPassword={() => setWay('password')} />
  if (signOn && way !== 'password' && (signOn.passwordsOff || closed?.reason === 'provider-needed')) {
    return (
      <AuthCard title={`Sign in to ${signOn.org.name}`} footer={others}>
        {notices}
        <ProviderButton offer={signOn} primary />
      </AuthCard>
    )
  }
  return (
    <PasswordSignIn footer={others}>
      {notices}
      {signOn && (
        <>
          <ProviderButton offer={signOn} />
          <OrDivider />
        </>
      )}
    </PasswordSignIn>
  )
}

export function FirstVisitPage({ session }: { session: Extract<Session, { status: 'first-visit' }> }) {
  const [form, bind] = useTextForm({ name: '', email: '', password: '', org: '', setUpToken: '' })
  const org = form.org.trim() ? { name: form.org, slug: orgSlugOf(form.org) } : undefined
  const mutation = useMutation({ mutationFn: () => client.auth.signUp.mutate({ ...form, org }), onSuccess: setSession })
  return (
    <AuthCard
      title="Welcome to Skein"
      description="The first account owns this server and its organization."
      action={{ label: 'Create account', mutation }}
    >
      <AccountFields isNew bind={bind} />
      {!session.org && (
        <Field label="Organization" aside="optional" hint={`Its API will be at /v1/${org?.slug ?? 'default'}`}>
          <Input autoComplete="organization" {...bind('org')} required={false} />
        </Field>
      )}
      {session.needsToken && (
        <Field label="Set-up token" hint="Others can reach this server, so it printed a token where it was started.">
          <Input mono {...bind('setUpToken')} />
        </Field>
      )}
    </AuthCard>
  )
}

export function NoOrganizationPage({ email }: { email: string }) {
  const notice = removalNotice()
  return (
    <AuthCard
      title="You are in no organization"
      description={`Ask an admin for an invitation link, and open it as ${email}.`}
      action={{ label: 'Sign out', mutation: useMutation({ mutationFn: () => signOut() }) }}
    >
      {notice && <Notice tone="warn">{notice}</Notice>}
    </AuthCard>
  )
}

/** It reads the same whether or not the organization exists. */
export function OtherOrganizationPage({ email, own }: { email: string; own: { slug: string; name: string } }) {
  // It stays at this address, so that another account lands where the link points.
  const leave = useMutation({ mutationFn: () => signOut(location.href) })
  return (
    <AuthCard
      title="This link is for another organization"
      description={`You are signed in as ${email}, who is not a member there. Ask whoever sent the link for an invitation.`}
      action={{ label: 'Use another account', mutation: leave }}
      footer={<Button onClick={() => openOrg(own.slug)}>Go to your own agents</Button>}
    />
  )
}
