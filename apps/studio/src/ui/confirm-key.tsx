import type { ComponentProps, KeyboardEvent } from 'react'

/** Ctrl+Enter, which confirms a dialog or runs a test wherever the focus is. */
export const isConfirmKey = (event: KeyboardEvent) => event.key === 'Enter' && (event.ctrlKey || event.metaKey)

/** The button of a Radix control. Radix would take Ctrl+Enter for Enter, and keep it from the form around. */
export function ControlButton({ onKeyDown, ...props }: ComponentProps<'button'>) {
  return <button type="button" {...props} onKeyDown={(event) => isConfirmKey(event) || onKeyDown?.(event)} />
}

/** In an open list the key also picks the option, and what is confirmed must include that. */
export function afterChoice({ target }: KeyboardEvent, confirm: () => void): void {
  if (target instanceof Element && target.matches('[role="option"]')) setTimeout(confirm)
  else confirm()
}
