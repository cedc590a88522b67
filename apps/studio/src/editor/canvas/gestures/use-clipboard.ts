import type { Point } from '@skein/flow/edit'
import { useEffect, useEffectEvent } from 'react'
import { isFocusWithin } from '../../../ui/commands.ts'
import { CANVAS } from '../canvas-state.ts'
import { copyText, cutSelection, pasteText } from './clipboard.ts'
import { selectedSteps } from './selected.ts'

const KEEPS_ITS_OWN = 'input, textarea, [contenteditable="true"], [role="dialog"]'

const isForCanvas = ({ defaultPrevented, type }: ClipboardEvent) =>
  !defaultPrevented && !document.activeElement?.closest(KEEPS_ITS_OWN) && (type === 'copy' || isFocusWithin(CANVAS))

/** Copy, cut and paste through the browser's own events, which need no permission and reach other tabs. */
export function useClipboard(pointer: () => Point | undefined): void {
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain')
    if (!text || !isForCanvas(event)) return
    event.preventDefault()
    pasteText(text, pointer())
  })

  useEffect(() => {
    function onCopy(event: ClipboardEvent) {
      if (!isForCanvas(event) || getSelection()?.toString() || selectedSteps().length === 0) return
      event.preventDefault()
      event.clipboardData?.setData('text/plain', copyText())
      if (event.type === 'cut') cutSelection()
    }
    const listening = new AbortController()
    const { signal } = listening
    document.addEventListener('copy', onCopy, { signal })
    document.addEventListener('cut', onCopy, { signal })
    document.addEventListener('paste', (event) => onPaste(event), { signal })
    return () => listening.abort()
  }, [])
}
