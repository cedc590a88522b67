import { X } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { Button, buttonClass } from './button.tsx'
import { cn } from './cn.ts'
import { afterChoice, isConfirmKey } from './confirm-key.tsx'
import { messageOf } from './format.ts'
import { Notice } from './states.tsx'
import { useSingleFlight } from './use-single-flight.ts'

const WIDTHS = { sm: 'max-w-105', md: 'max-w-135', lg: 'max-w-190', xl: 'max-w-280' }

type Props = {
  title: ReactNode
  description?: ReactNode
  /** Without it the dialog cannot be dismissed. */
  onClose?(): void
  /** Called for a `type="submit"` button, which Enter in a field and Ctrl+Enter anywhere press. */
  onSubmit?(): void
  footer?: ReactNode
  size?: keyof typeof WIDTHS
  children?: ReactNode
}

/** Gives focus back to where it was when the dialog was mounted, unless something else has taken it since. */
export function useReturnFocus() {
  const [opener] = useState(() => document.activeElement)
  return (event: Event) => {
    event.preventDefault()
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus()
  }
}

function submitOnConfirmKey(event: KeyboardEvent<HTMLElement>): void {
  if (!isConfirmKey(event) || event.defaultPrevented) return
  event.preventDefault()
  const dialog = event.currentTarget
  const find = (selector: string) => dialog.querySelector<HTMLElement>(selector)
  // A dialog that offers a choice of actions has no form to submit.
  afterChoice(event, () => (find('[type="submit"]') ?? find('[data-footer] [data-primary]'))?.click())
}

/** Open for as long as it is mounted, so its state starts afresh each time. */
export function Dialog({ title, description, onClose, onSubmit, footer, size = 'md', children }: Props) {
  const returnFocus = useReturnFocus()
  return (
    <Radix.Root open onOpenChange={() => onClose?.()}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 bg-black/35" />
        <Radix.Content
          {...(description ? {} : { 'aria-describedby': undefined })}
          onCloseAutoFocus={returnFocus}
          onKeyDown={submitOnConfirmKey}
          // A stray click must not throw away what was typed.
          onInteractOutside={(event) => onSubmit && event.preventDefault()}
          className={cn('floating fixed inset-x-4 top-[9vh] mx-auto max-md:inset-x-2 max-md:top-2', WIDTHS[size])}
        >
          <form
            className="flex max-h-[82vh] flex-col max-md:max-h-[calc(100dvh-1rem)]"
            onSubmit={(event) => {
              event.preventDefault()
              event.stopPropagation()
              onSubmit?.()
            }}
          >
            <div className="px-5 pt-4 pb-3">
              <Radix.Title className="wrap-anywhere pr-7 font-semibold text-lg">{title}</Radix.Title>
              {description && <Radix.Description className="mt-0.5 text-soft">{description}</Radix.Description>}
            </div>
            <div className="flex min-h-0 flex-col gap-3.5 overflow-y-auto px-5 pt-1 pb-5 *:shrink-0 empty:hidden">
              {children}
            </div>
            {footer && (
              <div data-footer className="flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">
                {footer}
              </div>
            )}
          </form>
          {onClose && (
            <Radix.Close
              aria-label="Close"
              className={cn(buttonClass({ variant: 'ghost', size: 'sm' }), 'absolute top-3.5 right-3.5 px-1.5')}
            >
              <X />
            </Radix.Close>
          )}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}

/** Why a dialog's action was refused. In a dialog that scrolls, it would otherwise appear out of sight. */
export function DialogError({ children }: { children: ReactNode }) {
  return (
    <div ref={scrollIntoView} className="scroll-my-5">
      {children}
    </div>
  )
}

type ActionProps = Omit<Props, 'onSubmit' | 'footer'> & {
  confirmLabel: string
  danger?: boolean
  /** Why it cannot be confirmed yet. */
  disabled?: string | false | null
  /** The dialog closes when this resolves, and shows the reason when it rejects. */
  onConfirm(): unknown
  onClose(): void
  renderError?(error: unknown): ReactNode
}

/** A question or a small form, with one action. */
export function ConfirmDialog(options: ActionProps) {
  const { confirmLabel, danger, disabled, onConfirm, renderError, children, ...props } = options
  const { pending, start } = useSingleFlight()
  const [error, setError] = useState<unknown>()

  async function confirm() {
    if (disabled) return
    setError(undefined)
    try {
      await onConfirm()
      props.onClose()
    } catch (cause) {
      setError(cause)
    }
  }

  const footer = (
    <>
      <Button onClick={props.onClose}>Cancel</Button>
      <Button type="submit" variant={danger ? 'danger' : 'primary'} loading={pending} disabled={disabled}>
        {confirmLabel}
      </Button>
    </>
  )
  return (
    <Dialog size="sm" {...props} onSubmit={() => start(confirm)} footer={footer}>
      {children}
      {error !== undefined && (
        <DialogError>{renderError?.(error) ?? <Notice tone="bad">{messageOf(error)}</Notice>}</DialogError>
      )}
    </Dialog>
  )
}
