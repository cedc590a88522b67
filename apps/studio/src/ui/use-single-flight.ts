import { useRef, useState } from 'react'

/** `start` runs an action unless the promise that the last one returned is still open. */
export function useSingleFlight() {
  // State alone would let through a second press that comes before the next render.
  const isOpen = useRef(false)
  const [pending, setPending] = useState(false)

  function setOpen(open: boolean): void {
    isOpen.current = open
    setPending(open)
  }

  function start(action: () => unknown): void {
    if (isOpen.current) return
    const result = action()
    if (!(result instanceof Promise)) return
    setOpen(true)
    void result.finally(() => setOpen(false))
  }

  return { pending, start }
}
