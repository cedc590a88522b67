import { useQuery } from '@tanstack/react-query'
import { ExternalLink } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { queryClient } from '../../api/query-client.ts'
import { refreshAfter } from '../../api/refresh.ts'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import {
  Button,
  buttonClass,
  Dialog,
  DialogError,
  messageOf,
  Notice,
  toast,
  toastError,
  useSingleFlight,
} from '../../ui/index.ts'
import { openPopup } from '../../ui/open-popup.ts'

type Started = RouterOutputs['oauth']['start']
type Waiting = Started & { isBlocked: boolean }

const POLL_MS = 700

/**
 * Asks the server for the outcome. Over HTTPS the opener policy cuts the tie to the popup, which then cannot send a
 * message, and reads as closed while it is open.
 */
function WaitingNotice({ waiting, onEnd }: { waiting: Waiting; onEnd(failure: string | null): void }) {
  const polling = { refetchInterval: POLL_MS, refetchIntervalInBackground: true, gcTime: 0 }
  const { data, error } = useQuery(trpc.oauth.status.queryOptions({ id: waiting.id }, polling))
  const hasEnded = data?.status === 'connected' || data?.status === 'failed'
  // biome-ignore lint/correctness/useExhaustiveDependencies: a consent ends once
  useEffect(() => {
    if (hasEnded) onEnd(data.failure)
  }, [hasEnded])

  const { host } = new URL(waiting.url)
  const link = (
    <a href={waiting.url} target="_blank" rel="noreferrer" className={buttonClass({ size: 'sm' })}>
      <ExternalLink />
      Open in a tab
    </a>
  )
  return (
    <div role="status" className="flex flex-col gap-3.5">
      {waiting.isBlocked ? (
        <Notice tone="warn" title="The browser blocked the window" action={link}>
          Open {host} in a tab, and give access there. This page notices when you have.
        </Notice>
      ) : (
        <Notice tone="accent" title={`Waiting for you at ${host}`} action={link}>
          Give access in the window that opened. If you closed it, open the page again.
        </Notice>
      )}
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
    </div>
  )
}

function tellOfConnected(name: string): void {
  const secret = queryClient.getQueryData(trpc.secrets.list.queryKey())?.find((one) => one.name === name)
  if (secret?.consent?.state !== 'expiring') return void toast.success(`${name} is connected`)
  toast.warning(`${name} is connected, until its token expires`, {
    description:
      'The provider gave no refresh token. Most give one for the scope offline_access, or for access_type=offline.',
    duration: 15_000,
  })
}

type Props = {
  title: string
  /** The secret that it will store. */
  name: string
  /** Why it cannot start yet. */
  disabled?: string | false
  start(): Promise<Started>
  onConnected?(name: string): unknown
  onClose(): void
  /** The form, whose state is the caller's, so that it comes back as it was after a refusal. */
  children: ReactNode
}

/** A form, and then the wait while the person is at the provider's consent screen. */
export function ConsentDialog({ title, name, disabled, start, onConnected, onClose, children }: Props) {
  const [waiting, setWaiting] = useState<Waiting>()
  const [failure, setFailure] = useState<string>()
  const starting = useSingleFlight()
  const isClosed = useRef(false)

  async function begin() {
    if (disabled || waiting) return
    setFailure(undefined)
    try {
      const started = await start()
      if (isClosed.current) return void (await client.oauth.cancel.mutate({ id: started.id }))
      setWaiting({ ...started, isBlocked: !openPopup(started.url) })
    } catch (error) {
      setFailure(messageOf(error))
    }
  }

  async function end(cause: string | null) {
    // A failure may come after the secret was stored, or because someone else changed it.
    await refreshAfter('secrets.put')
    if (cause !== null) {
      setWaiting(undefined)
      return setFailure(cause)
    }
    tellOfConnected(name)
    onClose()
    await onConnected?.(name)
  }

  function cancel() {
    if (waiting) client.oauth.cancel.mutate({ id: waiting.id }).catch(toastError)
    setWaiting(undefined)
  }

  function close() {
    isClosed.current = true
    cancel()
    onClose()
  }

  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      {waiting ? (
        <Button key="back" onClick={cancel}>
          Back
        </Button>
      ) : (
        <Button type="submit" variant="primary" icon={ExternalLink} loading={starting.pending} disabled={disabled}>
          Continue
        </Button>
      )}
    </>
  )
  return (
    <Dialog
      title={title}
      description="Give access at the provider, and Skein keeps the token as a secret."
      onSubmit={() => starting.start(begin)}
      onClose={close}
      footer={footer}
    >
      {waiting ? <WaitingNotice waiting={waiting} onEnd={(cause) => end(cause).catch(toastError)} /> : children}
      {failure && (
        <DialogError>
          <Notice tone="bad">{failure}</Notice>
        </DialogError>
      )}
    </Dialog>
  )
}
