import { useMutation } from '@tanstack/react-query'
import { ExternalLink, LogIn } from 'lucide-react'
import { useEffect } from 'react'
import { goToProvider } from '../../api/sign-on.ts'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { Button, buttonClass, Field, Input, Notice } from '../../ui/index.ts'
import { openPopup } from '../../ui/open-popup.ts'
import { AuthCard, useTextForm } from './auth-card.tsx'

type Props = { offer: NonNullable<RouterOutputs['auth']['signOn']>; primary?: boolean }
type Start = { mutate(): void; isPending: boolean; error: Error | null }

const POLL_MS = 1000

function StartButton({ offer, primary, start }: Props & { start: Start }) {
  return (
    <>
      <div className="flex flex-col gap-1.25">
        <Button
          variant={primary ? 'primary' : 'secondary'}
          autoFocus={primary}
          icon={LogIn}
          className="h-8.5"
          loading={start.isPending}
          onClick={() => start.mutate()}
        >
          Continue with single sign-on
        </Button>
        <p className="wrap-anywhere text-center text-soft text-xs">
          To {offer.org.name}, through {offer.host}
        </p>
      </div>
      {start.error && <Notice tone="bad">{start.error.message}</Notice>}
    </>
  )
}

export function ProviderButton({ invitation, ...props }: Props & { invitation?: string }) {
  const start = useMutation({ mutationFn: () => goToProvider(props.offer.org.slug, { invitation }) })
  return <StartButton {...props} start={start} />
}

/**
 * Signs in in another window, so that this page keeps its edits. Over HTTPS the opener policy cuts the tie to that
 * window, so `check` asks the server until the session is back.
 */
export function ProviderWindowButton({ check, ...props }: Props & { check(): void }) {
  const start = useMutation({
    async mutationFn() {
      const { url } = await client.auth.startSignOn.mutate({ org: props.offer.org.slug })
      return { url, isBlocked: !openPopup(url) }
    },
  })
  const started = start.data
  useEffect(() => {
    if (!started) return
    const timer = setInterval(check, POLL_MS)
    return () => clearInterval(timer)
  }, [started, check])
  return (
    <>
      <StartButton {...props} start={start} />
      {started?.isBlocked === false && <Notice tone="accent">Finish in the window that opened.</Notice>}
      {started?.isBlocked && (
        <Notice
          tone="warn"
          action={
            <a href={started.url} target="_blank" rel="noreferrer" className={buttonClass({ size: 'sm' })}>
              <ExternalLink />
              Open in a tab
            </a>
          }
        >
          The browser blocked the window.
        </Notice>
      )}
    </>
  )
}

export function OrDivider() {
  return (
    <p className="flex items-center gap-3 text-soft text-xs before:h-px before:grow before:bg-line after:h-px after:grow after:bg-line">
      or with a password
    </p>
  )
}

/** Organizations are not listed, since any admin can make one and give it any name. */
export function FindProvider({ onBack, onPassword }: { onBack(): void; onPassword(): void }) {
  const [{ org }, bind] = useTextForm({ org: '' })
  const mutation = useMutation({ mutationFn: () => goToProvider(org.trim().toLowerCase()) })
  return (
    <AuthCard
      title="Sign in to an organization"
      action={{ label: 'Continue with single sign-on', mutation }}
      footer={
        <>
          <Button onClick={onPassword}>Use a password</Button>
          <Button variant="ghost" onClick={onBack}>
            Back
          </Button>
        </>
      }
    >
      <Field label="Organization's address" hint="It follows ?org= in a colleague's link to Skein.">
        <Input autoFocus mono autoCapitalize="none" {...bind('org')} />
      </Field>
    </AuthCard>
  )
}
