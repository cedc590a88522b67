import { type ReactNode, useState } from 'react'
import { Button, Field, Input, Notice, useDocumentTitle } from '../../ui/index.ts'
import { Logo } from '../../ui/logo.tsx'

type Props = {
  title: string
  description?: ReactNode
  /** The form's one button. */
  action?: { label: string; mutation: { mutate(): void; isPending: boolean; error: { message: string } | null } }
  footer?: ReactNode
  children?: ReactNode
}

/** The card that is shown before the studio: to sign in, to set the server up or to join. */
export function AuthCard({ title, description, action, footer, children }: Props) {
  useDocumentTitle(title)
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-6 bg-[radial-gradient(var(--color-line)_1px,transparent_1px)] bg-size-[20px_20px] p-6 pb-24">
      <Logo />
      <form
        className="card flex w-full max-w-90 flex-col gap-3.5 p-6"
        onSubmit={(event) => {
          event.preventDefault()
          action?.mutation.mutate()
        }}
      >
        <div className="wrap-anywhere mb-1">
          <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
          {description && <p className="mt-1 text-soft">{description}</p>}
        </div>
        {children}
        {action?.mutation.error && <Notice tone="bad">{action.mutation.error.message}</Notice>}
        {action && (
          <Button type="submit" variant="primary" loading={action.mutation.isPending} className="mt-1.5 h-8.5">
            {action.label}
          </Button>
        )}
        {footer}
      </form>
    </main>
  )
}

type Binding = { required: true; value: string; onChange(event: { target: { value: string } }): void }

export function useTextForm<Form extends Record<string, string>>(initial: Form) {
  const [form, setForm] = useState(initial)
  const bind = (key: keyof Form): Binding => ({
    required: true,
    value: form[key] ?? '',
    onChange: ({ target }) => setForm({ ...form, [key]: target.value }),
  })
  return [form, bind] as const
}

const SHORTEST_PASSWORD = 8

export function PasswordField({ label = 'Password', isNew, ...input }: Binding & { label?: string; isNew?: boolean }) {
  return (
    <Field label={label} hint={isNew && `At least ${SHORTEST_PASSWORD} characters`}>
      <Input
        type="password"
        autoComplete={isNew ? 'new-password' : 'current-password'}
        minLength={isNew ? SHORTEST_PASSWORD : undefined}
        {...input}
      />
    </Field>
  )
}

type AccountProps = { isNew: boolean; fixedEmail?: boolean; bind(key: 'name' | 'email' | 'password'): Binding }

export function AccountFields({ isNew, fixedEmail, bind }: AccountProps) {
  return (
    <>
      {isNew && (
        <Field label="Name">
          <Input autoFocus autoComplete="name" {...bind('name')} />
        </Field>
      )}
      <Field label="Email">
        <Input autoFocus={!isNew} readOnly={fixedEmail} type="email" autoComplete="username" {...bind('email')} />
      </Field>
      <PasswordField isNew={isNew} {...bind('password')} />
    </>
  )
}
