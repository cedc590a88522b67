import { useEffect, useEffectEvent } from 'react'

/** How soon a change to what a draft uses shows in a window that keeps the focus. */
export const REFRESH_MS = 10_000

/** A query reloads by itself only when its tab was hidden, which one of two windows side by side never is. */
export function useRefetchOnFocus(...queries: { refetch(): unknown }[]): void {
  const refetch = useEffectEvent(() => {
    for (const query of queries) query.refetch()
  })
  useEffect(() => {
    const listener = () => refetch()
    addEventListener('focus', listener)
    return () => removeEventListener('focus', listener)
  }, [])
}
