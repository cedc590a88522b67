import { useRouter } from '@tanstack/react-router'
import { useEffect } from 'react'

/** A problem's link may lead to a step of this very page. */
export function useCloseOnLink(onClose: () => void): void {
  const router = useRouter()
  useEffect(() => router.history.subscribe(({ action }) => action.type === 'PUSH' && onClose()), [router, onClose])
}
