import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { setSession } from '../../api/session.ts'
import { client } from '../../api/trpc.ts'
import { AccountFields, AuthCard, useTextForm } from './auth-card.tsx'
import { ForgotPasswordLink } from './forgotten-password.tsx'
import { forgetRemovalNotice } from './removal.ts'

/** `children` stand above the fields, and `footer` below the button. */
export function PasswordSignIn({ children, footer }: { children?: ReactNode; footer?: ReactNode }) {
  const [form, bind] = useTextForm({ name: '', email: '', password: '' })
  const mutation = useMutation({
    mutationFn: () => client.auth.signIn.mutate(form),
    onSuccess(session) {
      forgetRemovalNotice()
      setSession(session)
    },
  })
  return (
    <AuthCard title="Sign in" action={{ label: 'Sign in', mutation }} footer={footer}>
      {children}
      <AccountFields isNew={false} bind={bind} />
      <ForgotPasswordLink />
    </AuthCard>
  )
}
