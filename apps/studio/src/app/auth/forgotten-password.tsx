import { useMutation, useQuery } from '@tanstack/react-query'
import { setSession } from '../../api/session.ts'
import { client, trpc } from '../../api/trpc.ts'
import { buttonClass, Field, Input, LoadingState, QueryState } from '../../ui/index.ts'
import { AuthCard, PasswordField, useTextForm } from './auth-card.tsx'

export const RESET_PATH = '/reset-password'

export function ForgotPasswordLink() {
  return (
    <a href={RESET_PATH + location.search} className="link self-start text-sm">
      Forgot your password?
    </a>
  )
}

function BackToSignIn() {
  return (
    <a href={`/${location.search}`} className={buttonClass({ variant: 'ghost' })}>
      Back to sign in
    </a>
  )
}

function AskTheOperator() {
  return (
    <>
      Ask whoever runs this Skein server. They can give you a new password with{' '}
      <code className="whitespace-nowrap">skein reset-password</code>.
    </>
  )
}

function AskForLink() {
  const [form, bind] = useTextForm({ email: '' })
  const mutation = useMutation({ mutationFn: () => client.passwordReset.ask.mutate(form) })
  if (mutation.data) {
    return (
      <AuthCard
        title="Look in your mail"
        description={`If ${form.email} has an account that can get a link, one is being sent. It works once, within ${mutation.data.minutes} minutes.`}
        footer={<BackToSignIn />}
      >
        <p className="text-soft">
          No link goes to an account whose password opens several organizations or none, or whose organization has no
          mail set up.
        </p>
        <p className="text-soft">
          Nothing arrived? <AskTheOperator />
        </p>
      </AuthCard>
    )
  }
  return (
    <AuthCard
      title="Forgot your password?"
      description="Give your account's address, and choose a new password by the link in the mail."
      action={{ label: 'Send a link', mutation }}
      footer={<BackToSignIn />}
    >
      <Field label="Email">
        <Input autoFocus type="email" autoComplete="username" {...bind('email')} />
      </Field>
    </AuthCard>
  )
}

function ForgotPassword() {
  return (
    <QueryState query={useQuery(trpc.passwordReset.isByMail.queryOptions())}>
      {(isByMail) =>
        isByMail ? (
          <AskForLink />
        ) : (
          <AuthCard title="Forgot your password?" footer={<BackToSignIn />}>
            <p className="text-soft">
              No mail is set up here, so Skein cannot send you a link. <AskTheOperator />
            </p>
          </AuthCard>
        )
      }
    </QueryState>
  )
}

function NewPasswordForm({ token, email }: { token: string; email: string }) {
  const [{ password }, bind] = useTextForm({ password: '' })
  const mutation = useMutation({
    mutationFn: () => client.passwordReset.finish.mutate({ token, password }),
    // The password is changed by now, so a sign-in that fails leads to the page for another try.
    onSuccess: () =>
      client.auth.signIn
        .mutate({ email, password })
        .then(setSession, () => {})
        .then(() => location.replace('/')),
  })
  return (
    <AuthCard
      title="Choose a new password"
      description="This signs the account out everywhere else."
      action={{ label: 'Set password and sign in', mutation }}
    >
      <Field label="Email">
        <Input readOnly type="email" autoComplete="username" value={email} />
      </Field>
      <PasswordField isNew label="New password" {...bind('password')} />
    </AuthCard>
  )
}

function OpenLink({ token }: { token: string }) {
  const { data, error } = useQuery({
    queryKey: ['password-reset', token],
    queryFn: () => client.passwordReset.open.mutate({ token }),
    staleTime: 'static',
  })
  if (data) return <NewPasswordForm token={token} email={data.email} />
  if (!error) return <LoadingState />
  return (
    <AuthCard title="This link cannot be used" description={error.message} footer={<BackToSignIn />}>
      <a href={RESET_PATH} className={buttonClass()}>
        Ask for a new link
      </a>
    </AuthCard>
  )
}

/** The token is the address's fragment, which a browser sends to no server. Without one, the page asks for a link. */
export function ForgottenPasswordPage({ token }: { token: string }) {
  return token ? <OpenLink key={token} token={token} /> : <ForgotPassword />
}
