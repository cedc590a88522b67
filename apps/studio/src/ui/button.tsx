import { Check, Copy, LoaderCircle, type LucideIcon } from 'lucide-react'
import { type ComponentProps, type MouseEvent, type ReactNode, useEffect, useState } from 'react'
import { toast } from 'sonner'
import { cn } from './cn.ts'
import { guardDoubleClicks } from './double-click.ts'
import { guardDoubleEnter } from './double-enter.ts'
import { formatShortcut } from './kbd.tsx'
import { Tooltip } from './tooltip.tsx'
import { useSingleFlight } from './use-single-flight.ts'

if (typeof window !== 'undefined') {
  guardDoubleClicks(window)
  guardDoubleEnter(window)
}

const VARIANTS = {
  primary: 'border-accent bg-accent text-on-accent shadow-xs hover:brightness-110',
  secondary: 'border-line bg-panel text-ink shadow-xs hover:bg-hover',
  ghost: 'border-transparent text-body hover:bg-muted hover:text-ink',
  danger: 'border-bad bg-bad text-on-accent shadow-xs hover:brightness-110',
}
const SIZES = { sm: 'h-6.5 px-2 text-sm', md: 'h-7.5 px-2.75 max-md:min-h-9' }

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES }

/** For a link that looks like a button. */
export const buttonClass = ({ variant = 'secondary', size = 'md' }: Look = {}) =>
  cn(
    'inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md border font-medium',
    'aria-disabled:cursor-not-allowed aria-disabled:opacity-55',
    VARIANTS[variant],
    SIZES[size],
  )

export type ButtonProps = Omit<ComponentProps<'button'>, 'disabled'> &
  Look & {
    icon?: LucideIcon
    /** Why it cannot be pressed now. It stays focusable, so that the keyboard gets the reason too. */
    disabled?: string | false | null
    loading?: boolean
    /** Every click counts, as for zoom or undo. Otherwise a double click is one, and `onClick`'s promise is awaited. */
    repeatable?: boolean
    tooltip?: ReactNode
    shortcut?: string
  }

export function Button(props: ButtonProps) {
  const {
    variant,
    size,
    icon: Icon,
    disabled,
    loading,
    repeatable,
    tooltip,
    shortcut,
    className,
    children,
    ...rest
  } = props
  const { pending, start } = useSingleFlight()
  const inert = Boolean(disabled || loading || pending)

  function press(event: MouseEvent<HTMLButtonElement>) {
    if (inert) event.preventDefault()
    else if (repeatable) rest.onClick?.(event)
    else start(() => rest.onClick?.(event))
  }

  const hint = (tooltip || shortcut) && (
    <>
      {tooltip}
      {shortcut && <span className="opacity-75">{formatShortcut(shortcut)}</span>}
    </>
  )
  return (
    <Tooltip content={disabled || hint}>
      <button
        type="button"
        {...rest}
        aria-disabled={inert || undefined}
        data-primary={variant === 'primary' || undefined}
        data-repeatable={repeatable || undefined}
        onClick={press}
        onPointerDown={inert ? undefined : rest.onPointerDown}
        className={cn(buttonClass({ variant, size }), className)}
      >
        {loading ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
        {children}
      </button>
    </Tooltip>
  )
}

export function IconButton({ label, className, ...props }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      tooltip={label}
      {...props}
      className={cn('aspect-square px-0', className)}
    />
  )
}

type CopyProps = Look & { text: string | (() => string); label?: string; className?: string; children?: ReactNode }

/** An icon alone, unless it is given children. */
export function CopyButton({ text, label = 'Copy', children, ...props }: CopyProps) {
  const [copied, setCopied] = useState(false)
  useEffect(() => {
    if (!copied) return
    const timer = setTimeout(() => setCopied(false), 1500)
    return () => clearTimeout(timer)
  }, [copied])

  async function copy() {
    try {
      await navigator.clipboard.writeText(typeof text === 'string' ? text : text())
      setCopied(true)
    } catch {
      toast.error('The browser refused the clipboard, which needs HTTPS or localhost. Select the text and copy it.')
    }
  }

  const icon = copied ? Check : Copy
  if (!children)
    return <IconButton size="sm" {...props} icon={icon} label={copied ? 'Copied' : label} repeatable onClick={copy} />
  return (
    <Button {...props} icon={icon} repeatable onClick={copy}>
      {children}
    </Button>
  )
}
